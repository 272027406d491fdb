/** The one layout of a program's text. */
@NullMarked
package dolduk.lang.syntax.format;

import org.jspecify.annotations.NullMarked;
