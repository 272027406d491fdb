/**
 * Holds what the language server and the debug adapter share: reading an editor's messages, reporting failures, and
 * converting URIs.
 */
@NullMarked
package dolduk.app.protocol;

import org.jspecify.annotations.NullMarked;
