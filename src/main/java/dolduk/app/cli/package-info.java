/**
 * The {@code dolduk} command. Each of these sub-packages uses only those listed before it: input, output, json, flags,
 * run, search, command.
 */
@NullMarked
package dolduk.app.cli;

import org.jspecify.annotations.NullMarked;
