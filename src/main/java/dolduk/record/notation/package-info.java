/** This package has the ways in which players write one move: algebraic notation, numbered squares and columns. */
@NullMarked
package dolduk.record.notation;

import org.jspecify.annotations.NullMarked;
