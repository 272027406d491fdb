/** This package holds a checked program: its symbols, its statements as steps, and its expressions as terms. */
@NullMarked
package dolduk.lang.ir;

import org.jspecify.annotations.NullMarked;
