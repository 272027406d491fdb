/** Tracks the files that an editor has open and those around them, for requests that span more than one file. */
@NullMarked
package dolduk.app.lsp.project;

import org.jspecify.annotations.NullMarked;
