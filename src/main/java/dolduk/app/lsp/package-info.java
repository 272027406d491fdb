/** The Language Server Protocol, as a thin layer over {@code editor}. */
@NullMarked
package dolduk.app.lsp;

import org.jspecify.annotations.NullMarked;
