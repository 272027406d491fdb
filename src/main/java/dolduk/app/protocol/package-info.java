/** What the language server and the debug adapter share: reading an editor's messages, and its names for files. */
@NullMarked
package dolduk.app.protocol;

import org.jspecify.annotations.NullMarked;
