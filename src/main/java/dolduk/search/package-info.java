/**
 * This package holds what all searches share: a starting point, limits, a walker through the game's states, and tables
 * of states. The searches are in its subpackages. They return values, and never print.
 */
@NullMarked
package dolduk.search;

import org.jspecify.annotations.NullMarked;
