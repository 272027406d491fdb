/** The executable tree. Nodes are immutable, and threads share them. */
@NullMarked
package dolduk.runtime.interpreter.node;

import org.jspecify.annotations.NullMarked;
