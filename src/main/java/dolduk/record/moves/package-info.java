/** This package reads the formats that list a game's moves as lines of text, and writes Dolduk's own move lists. */
@NullMarked
package dolduk.record.moves;

import org.jspecify.annotations.NullMarked;
