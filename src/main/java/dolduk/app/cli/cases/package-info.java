/** The work of {@code dolduk test}. */
@NullMarked
package dolduk.app.cli.cases;

import org.jspecify.annotations.NullMarked;
