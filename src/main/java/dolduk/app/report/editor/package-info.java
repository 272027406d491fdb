/** Puts what an editor shows into words. */
@NullMarked
package dolduk.app.report.editor;

import org.jspecify.annotations.NullMarked;
