/** Implements {@code dolduk test}, which runs the test cases of rule programs. */
@NullMarked
package dolduk.app.cli.cases;

import org.jspecify.annotations.NullMarked;
