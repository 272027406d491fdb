/** Translates messages into the user's language. */
@NullMarked
package dolduk.diagnostic.text;

import org.jspecify.annotations.NullMarked;
