/** Serves the Language Server Protocol, as a thin layer over {@code dolduk.lang.editor}. */
@NullMarked
package dolduk.app.lsp;

import org.jspecify.annotations.NullMarked;
