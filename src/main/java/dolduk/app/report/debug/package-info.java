/** Puts the debugger's findings into words: values, jumps, explanations and pauses. */
@NullMarked
package dolduk.app.report.debug;

import org.jspecify.annotations.NullMarked;
