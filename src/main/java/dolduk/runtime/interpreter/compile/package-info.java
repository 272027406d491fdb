/** Turns a plan's steps and terms into nodes. */
@NullMarked
package dolduk.runtime.interpreter.compile;

import org.jspecify.annotations.NullMarked;
