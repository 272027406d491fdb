/** Describes the failures of test cases in words. */
@NullMarked
package dolduk.app.report.cases;

import org.jspecify.annotations.NullMarked;
