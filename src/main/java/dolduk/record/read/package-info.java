/** This package opens a record file, recognises its format, and hands it to that format's reader. */
@NullMarked
package dolduk.record.read;

import org.jspecify.annotations.NullMarked;
