/**
 * Resolves names, types and search letters, and turns the syntax tree into the terms and steps of a checked program.
 */
@NullMarked
package dolduk.lang.check;

import org.jspecify.annotations.NullMarked;
