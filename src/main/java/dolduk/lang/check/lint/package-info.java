/** Warnings about what is legal but hardly meant. */
@NullMarked
package dolduk.lang.check.lint;

import org.jspecify.annotations.NullMarked;
