/** The words for what an editor shows. */
@NullMarked
package dolduk.app.report.editor;

import org.jspecify.annotations.NullMarked;
