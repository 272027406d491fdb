/** The games that INPUT arguments name: files, folders and stdin. */
@NullMarked
package dolduk.app.cli.input;

import org.jspecify.annotations.NullMarked;
