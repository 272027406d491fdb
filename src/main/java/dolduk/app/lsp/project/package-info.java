/** The files that an editor has open and those round them: what spans more than one text. */
@NullMarked
package dolduk.app.lsp.project;

import org.jspecify.annotations.NullMarked;
