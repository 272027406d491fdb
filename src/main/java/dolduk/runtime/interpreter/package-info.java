/** The interpreter implements the engine by walking a tree of nodes. */
@NullMarked
package dolduk.runtime.interpreter;

import org.jspecify.annotations.NullMarked;
