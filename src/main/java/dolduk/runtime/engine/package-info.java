/** This package is the interface to the interpreter: a client lists moves, plays them and observes the turns. */
@NullMarked
package dolduk.runtime.engine;

import org.jspecify.annotations.NullMarked;
