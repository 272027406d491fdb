/** Follows a turn as it runs: its frames, calls and jumps, and the values that determined each condition. */
@NullMarked
package dolduk.debug.trace;

import org.jspecify.annotations.NullMarked;
