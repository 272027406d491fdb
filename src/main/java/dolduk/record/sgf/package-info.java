/** This package reads and writes the Smart Game Format (SGF). */
@NullMarked
package dolduk.record.sgf;

import org.jspecify.annotations.NullMarked;
