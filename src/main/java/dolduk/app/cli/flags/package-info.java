/** The flags and arguments that several commands share. */
@NullMarked
package dolduk.app.cli.flags;

import org.jspecify.annotations.NullMarked;
