/**
 * These packages run a checked program. The subpackage {@code engine} has the interfaces that clients use, and the
 * subpackage {@code interpreter} implements them.
 */
@NullMarked
package dolduk.runtime;

import org.jspecify.annotations.NullMarked;
