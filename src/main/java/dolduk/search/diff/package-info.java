/** These searches find where two programs differ. */
@NullMarked
package dolduk.search.diff;

import org.jspecify.annotations.NullMarked;
