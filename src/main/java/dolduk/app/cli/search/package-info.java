/** Runs a search for a command: progress, limits, errors and the game to save. */
@NullMarked
package dolduk.app.cli.search;

import org.jspecify.annotations.NullMarked;
