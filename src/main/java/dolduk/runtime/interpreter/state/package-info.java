/** This package holds everything that a running program can change, and rolls it back. */
@NullMarked
package dolduk.runtime.interpreter.state;

import org.jspecify.annotations.NullMarked;
