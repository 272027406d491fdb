/** Runs the cases of a case file, and hands back what it finds as values. Start at {@link CaseRunner}. */
@NullMarked
package dolduk.search.cases;

import org.jspecify.annotations.NullMarked;
