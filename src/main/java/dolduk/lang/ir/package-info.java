/** A checked program: its symbols, and its statements as steps and terms. */
@NullMarked
package dolduk.lang.ir;

import org.jspecify.annotations.NullMarked;
