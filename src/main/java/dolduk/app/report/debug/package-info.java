/** Words what the debugger finds: values, jumps, explanations and pauses. */
@NullMarked
package dolduk.app.report.debug;

import org.jspecify.annotations.NullMarked;
