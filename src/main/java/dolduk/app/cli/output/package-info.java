/** This package handles a command's output: its streams, its help, its progress bar and its exit code. */
@NullMarked
package dolduk.app.cli.output;

import org.jspecify.annotations.NullMarked;
