/**
 * This package reads the formats that are particular to Othello. {@link dolduk.record.NamedRows} explains how their
 * rows are numbered.
 */
@NullMarked
package dolduk.record.othello;

import org.jspecify.annotations.NullMarked;
