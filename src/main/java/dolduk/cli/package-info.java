/** The command line: flags in, text out. The work is done in the packages that it calls. */
@NullMarked
package dolduk.cli;

import org.jspecify.annotations.NullMarked;
