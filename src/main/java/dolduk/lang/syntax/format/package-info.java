/** The formatter, which gives a program's text its standard layout. */
@NullMarked
package dolduk.lang.syntax.format;

import org.jspecify.annotations.NullMarked;
