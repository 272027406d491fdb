/** The runtime runs a checked program. Clients use the {@code engine} interface, and the {@code interpreter} implements it. */
@NullMarked
package dolduk.runtime;

import org.jspecify.annotations.NullMarked;
