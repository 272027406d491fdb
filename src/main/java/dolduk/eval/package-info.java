/** Executable nodes, and the one state that owns all rollback. */
@NullMarked
package dolduk.eval;

import org.jspecify.annotations.NullMarked;
