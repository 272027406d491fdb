/** Text to an immutable tree of records. ANTLR's types stay inside this package. */
@NullMarked
package dolduk.syntax;

import org.jspecify.annotations.NullMarked;
