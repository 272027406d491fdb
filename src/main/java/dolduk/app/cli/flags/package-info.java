/** The flags and arguments that several commands share, each with what it means. */
@NullMarked
package dolduk.app.cli.flags;

import org.jspecify.annotations.NullMarked;
