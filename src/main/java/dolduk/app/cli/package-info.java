/** The {@code dolduk} command. Of its packages each uses only those before it: input, output, json, flags, run, search, command. */
@NullMarked
package dolduk.app.cli;

import org.jspecify.annotations.NullMarked;
