/** This package proves who wins with best play. */
@NullMarked
package dolduk.search.solve;

import org.jspecify.annotations.NullMarked;
