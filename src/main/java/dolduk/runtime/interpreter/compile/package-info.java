/** This package turns a program's steps (checked statements) and terms (checked expressions) into executable nodes. */
@NullMarked
package dolduk.runtime.interpreter.compile;

import org.jspecify.annotations.NullMarked;
