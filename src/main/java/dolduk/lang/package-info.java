/** The language: it turns the text of a rule program into checked and optimised steps, and answers editors' questions about it. */
@NullMarked
package dolduk.lang;

import org.jspecify.annotations.NullMarked;
