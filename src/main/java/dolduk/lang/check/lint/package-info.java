/** Warnings about code that is legal but probably not what was meant. */
@NullMarked
package dolduk.lang.check.lint;

import org.jspecify.annotations.NullMarked;
