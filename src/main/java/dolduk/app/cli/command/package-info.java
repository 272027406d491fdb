/** One class for each command. {@code CommandParser} has the list of them. */
@NullMarked
package dolduk.app.cli.command;

import org.jspecify.annotations.NullMarked;
