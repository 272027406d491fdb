/** This package holds source text, places in it, and the errors and warnings that point to those places. */
@NullMarked
package dolduk.diagnostic;

import org.jspecify.annotations.NullMarked;
