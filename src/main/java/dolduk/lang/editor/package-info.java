/**
 * Answers an editor's questions about a program's text, as plain values. Nothing here knows a protocol or starts a
 * thread.
 */
@NullMarked
package dolduk.lang.editor;

import org.jspecify.annotations.NullMarked;
