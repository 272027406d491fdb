/** The front ends. Each parses its input, calls a session and shows the values that come back. */
@NullMarked
package dolduk.app;

import org.jspecify.annotations.NullMarked;
