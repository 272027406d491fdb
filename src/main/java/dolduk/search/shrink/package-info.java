/** This package shrinks a game that goes wrong to the smallest example that it can find. */
@NullMarked
package dolduk.search.shrink;

import org.jspecify.annotations.NullMarked;
