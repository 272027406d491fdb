/** Names, types, letters and effects: turns the syntax tree into terms and steps that mean one thing each. */
@NullMarked
package dolduk.lang.check;

import org.jspecify.annotations.NullMarked;
