/** What an editor asks about a program's text, as values. Nothing here knows a protocol or starts a thread. */
@NullMarked
package dolduk.lang.editor;

import org.jspecify.annotations.NullMarked;
