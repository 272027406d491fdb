/**
 * Explains verdicts, traces jumps, and steps through turns in both directions. It returns plain values, which {@code
 * dolduk.app.report.debug} puts into words. Each sub-package uses only those before it: {@code value}, {@code trace},
 * {@code explain}, {@code prompt}, {@code trigger}, {@code step}.
 */
@NullMarked
package dolduk.debug;

import org.jspecify.annotations.NullMarked;
