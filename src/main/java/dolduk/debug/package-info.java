/**
 * Explains why moves are accepted or refused, traces jumps, and steps through turns in both directions. It returns
 * plain values, which {@code dolduk.app.report.debug} formats. Each of these sub-packages uses only those listed before
 * it: {@code value}, {@code trace}, {@code explain}, {@code prompt}, {@code trigger}, {@code step}.
 */
@NullMarked
package dolduk.debug;

import org.jspecify.annotations.NullMarked;
