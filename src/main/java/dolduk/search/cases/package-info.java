/** Runs the test cases of a rule program, and returns the findings as values. Start at {@link CaseRunner}. */
@NullMarked
package dolduk.search.cases;

import org.jspecify.annotations.NullMarked;
