/** This search finds a game whose last move has some property, either among all games or in a record. */
@NullMarked
package dolduk.search.find;

import org.jspecify.annotations.NullMarked;
