/** Source text, places in it, messages about them and their rendering. */
@NullMarked
package dolduk.diagnostic;

import org.jspecify.annotations.NullMarked;
