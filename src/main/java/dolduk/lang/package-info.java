/**
 * These packages turn the text of a rule program into checked and optimised statements, and answer editors' questions
 * about the text.
 */
@NullMarked
package dolduk.lang;

import org.jspecify.annotations.NullMarked;
