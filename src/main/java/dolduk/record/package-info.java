/** This package holds the game record and the helpers that its readers share. Files are opened in {@code record.read}. */
@NullMarked
package dolduk.record;

import org.jspecify.annotations.NullMarked;
