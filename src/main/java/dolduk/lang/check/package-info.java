/**
 * This package resolves names and infers types. It turns the syntax tree into a checked program, whose expressions are
 * called terms and whose statements are called steps.
 */
@NullMarked
package dolduk.lang.check;

import org.jspecify.annotations.NullMarked;
