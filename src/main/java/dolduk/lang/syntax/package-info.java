/**
 * Parses source text. {@code Parser} gives the {@code SyntaxTree} that is checked and run; {@code ConcreteSyntax} keeps
 * every character, for tools that print or highlight the text. ANTLR's types stay inside this package.
 */
@NullMarked
package dolduk.lang.syntax;

import org.jspecify.annotations.NullMarked;
