/** These nodes make up the executable tree. They are immutable, and threads share them. */
@NullMarked
package dolduk.runtime.interpreter.node;

import org.jspecify.annotations.NullMarked;
