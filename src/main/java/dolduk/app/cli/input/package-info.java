/** Loads the programs and inputs that a command line names, and prints their warnings. */
@NullMarked
package dolduk.app.cli.input;

import org.jspecify.annotations.NullMarked;
