package dolduk.lang.ir;

import dolduk.lang.syntax.SyntaxTree;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An entry is one input that was typed at the shell's prompt, after checking. It is either a single expression, or
 * statements and declarations.
 *
 * @param symbols the program's symbols, with all that this entry and earlier ones have declared
 * @param procedure the procedure in whose frame the entry runs
 * @param queries one query for the expression, or two (one for each colour) if it mentions {@code p/q}; empty if the
 *     entry is statements
 * @param procedures the syntax of every procedure defined at the prompt so far
 */
public record PromptEntry(
        Symbols symbols,
        Procedure procedure,
        int frameSize,
        List<Query> queries,
        List<Step> steps,
        List<Declaration> declared,
        Map<String, SyntaxTree.Procedure> procedures) {

    /**
     * A query is a term (a checked expression) to evaluate once for each value of its search letters (loop variables,
     * such as i in {@code ALL(p)i}). If it has a condition, only the values that meet it count. A term that is a list
     * of sets stays a list, and is not turned into their union.
     */
    public record Query(List<Binder> letters, @Nullable Term condition, Term term, int pass) {
        public Query(List<Binder> letters, Term term, int pass) {
            this(letters, null, term, pass);
        }
    }

    /**
     * Something that the entry declares.
     *
     * @param text the declared name or, for a procedure, the whole header
     */
    public record Declaration(Kind kind, String text) {
        public enum Kind {
            OPTION,
            REGISTER,
            PROCEDURE
        }
    }
}
