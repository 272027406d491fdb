package dolduk.lang.ir;

import dolduk.lang.syntax.SyntaxTree;
import java.util.List;
import java.util.Map;

/**
 * Something typed at the prompt, checked: one expression, or else statements and declarations.
 *
 * @param symbols the program's, with all that the prompt has added, this entry included
 * @param procedure whose frame it runs in
 * @param queries the expression; one for each pass if it mentions {@code p/q}
 * @param procedures the text of every procedure defined at the prompt so far
 */
public record PromptEntry(
        Symbols symbols,
        Procedure procedure,
        int frameSize,
        List<Query> queries,
        List<Step> steps,
        List<Declaration> declared,
        Map<String, SyntaxTree.Procedure> procedures) {

    /** A term to compute for each value of the letters. A family stays a family. */
    public record Query(List<Binder> letters, Term term, int pass) {}

    /**
     * Something that the entry declares.
     *
     * @param text its name; for a procedure, its whole header
     */
    public record Declaration(Kind kind, String text) {
        public enum Kind {
            OPTION,
            REGISTER,
            PROCEDURE
        }
    }
}
