/** What a command leaves behind: its streams, its progress bar, the outcome of each game and the exit code. */
@NullMarked
package dolduk.app.cli.output;

import org.jspecify.annotations.NullMarked;
