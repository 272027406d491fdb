/** This package has one class for each command, and {@code CommandParser} lists them. */
@NullMarked
package dolduk.app.cli.command;

import org.jspecify.annotations.NullMarked;
