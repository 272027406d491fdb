/** Words what the cases of a case file found. */
@NullMarked
package dolduk.app.report.cases;

import org.jspecify.annotations.NullMarked;
