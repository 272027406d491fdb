/** Everything that a running program can change, and its rollback. */
@NullMarked
package dolduk.runtime.interpreter.state;

import org.jspecify.annotations.NullMarked;
