/** This package turns a plan's steps and terms into executable nodes. */
@NullMarked
package dolduk.runtime.interpreter.compile;

import org.jspecify.annotations.NullMarked;
