/** The work of {@code dolduk run}: one game, many at once, or one that a person plays. */
@NullMarked
package dolduk.app.cli.run;

import org.jspecify.annotations.NullMarked;
