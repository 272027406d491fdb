/** These searches count games and positions, and find an endless game or prove that there is none. */
@NullMarked
package dolduk.search.count;

import org.jspecify.annotations.NullMarked;
