/** This package reads and writes Portable Draughts Notation (PDN). */
@NullMarked
package dolduk.record.pdn;

import org.jspecify.annotations.NullMarked;
