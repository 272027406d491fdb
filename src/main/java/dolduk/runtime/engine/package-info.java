/** What a client may ask of the interpreter: to offer moves, take them, and be watched. */
@NullMarked
package dolduk.runtime.engine;

import org.jspecify.annotations.NullMarked;
