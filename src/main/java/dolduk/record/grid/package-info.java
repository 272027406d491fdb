/** This package reads positions that are drawn as grids of digits or as diagrams. */
@NullMarked
package dolduk.record.grid;

import org.jspecify.annotations.NullMarked;
