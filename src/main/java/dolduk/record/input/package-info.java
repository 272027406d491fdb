/** Finds and reads the games that a user names: in files, folders, zips and stdin. */
@NullMarked
package dolduk.record.input;

import org.jspecify.annotations.NullMarked;
