/**
 * The shell behind {@code repl} and {@code debug}: it reads commands, asks the debugger, and prints the debugger's
 * replies.
 */
@NullMarked
package dolduk.app.shell;

import org.jspecify.annotations.NullMarked;
