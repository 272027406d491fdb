/** The language that messages are worded in, and their translations. */
@NullMarked
package dolduk.diagnostic.text;

import org.jspecify.annotations.NullMarked;
