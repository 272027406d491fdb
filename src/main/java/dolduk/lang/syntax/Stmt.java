package dolduk.lang.syntax;

import dolduk.diagnostic.Span;
import dolduk.diagnostic.text.Wording;
import dolduk.lang.syntax.Expr.Apply;
import dolduk.lang.syntax.Expr.Name;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A statement as it was written. */
public sealed interface Stmt {
    /** Returns the span of the statement's head, which is its own text without its blocks. */
    Span span();

    /** Returns the expressions in the statement, outside its blocks. */
    default List<? extends Expr> head() {
        return List.of();
    }

    default List<List<Stmt>> blocks() {
        return List.of();
    }

    /** Visits these statements and all those inside them, in the order they were written. */
    static void walk(List<Stmt> block, Consumer<Stmt> visitor) {
        for (Stmt stmt : block) {
            visitor.accept(stmt);
            for (List<Stmt> inner : stmt.blocks()) {
                walk(inner, visitor);
            }
        }
    }

    record Label(Span span, Name name) implements Stmt {}

    record Goto(Span span, Name label) implements Stmt {}

    /**
     * An {@code if}, or, when {@code repeats} is set, a {@code rif} ("repeat if"), which runs its block for every value
     * that meets the condition.
     */
    record If(Span span, boolean repeats, Expr condition, List<Stmt> then, List<Stmt> otherwise) implements Stmt {
        @Override
        public List<Expr> head() {
            return List.of(condition);
        }

        @Override
        public List<List<Stmt>> blocks() {
            return List.of(then, otherwise);
        }
    }

    record Suppose(Span span, List<Stmt> body) implements Stmt {
        @Override
        public List<List<Stmt>> blocks() {
            return List.of(body);
        }
    }

    record Move(Span span, Expr source, Expr target) implements Stmt {
        @Override
        public List<Expr> head() {
            return List.of(source, target);
        }
    }

    /**
     * A statement that places a kind of piece, such as {@code move p "K" to X}. Its {@code head} holds three
     * expressions: the colour, the piece's letter and the points.
     */
    record Place(Span span, List<Expr> head) implements Stmt {}

    /** A {@code carry}, which moves a stone from one point to another. Its {@code head} holds those two points. */
    record Carry(Span span, List<Expr> head) implements Stmt {}

    /**
     * A {@code start}, which names the side that moves first. It may also have a position as text, and a block of
     * statements. Those set up the board unless the user supplies a starting position.
     */
    record Start(Span span, Name side, Expr.@Nullable Text position, List<Stmt> body) implements Stmt {
        @Override
        public List<List<Stmt>> blocks() {
            return List.of(body);
        }
    }

    /**
     * The statement {@code add E to V}. {@code pluses} counts the {@code +} signs after the target: {@code R(p)+}
     * appends to a stored list, and {@code T(p)++} appends to the current turn's row of a list that has a row for each
     * turn.
     */
    record Add(Span span, Expr value, Expr target, int pluses) implements Stmt {
        @Override
        public List<Expr> head() {
            return List.of(value, target);
        }
    }

    /**
     * A {@code delete} statement, which removes members from stored lists. {@code every} holds the letters that stand
     * for all their values, such as m in {@code delete A(m) R(p)m}.
     */
    record Delete(Span span, List<Name> every, List<Apply> targets) implements Stmt {
        @Override
        public List<Apply> head() {
            return targets;
        }
    }

    record Change(Span span, Name first, Name second) implements Stmt {}

    /**
     * A {@code get}, which waits for a move. When {@code continues} is set it is a {@code then get}, which waits for
     * more input for the same move, such as a piece's destination.
     *
     * @param point the form of point that is accepted, such as {@code r(a, b)}, or null if the get accepts only words
     *     such as "swap"
     * @param among the set after {@code of}, in which the point must lie, or null
     * @param prompt the phrase after the comma, or null
     */
    record Get(
            Span span,
            boolean continues,
            @Nullable Apply point,
            @Nullable Expr among,
            List<Choice> words,
            @Nullable Name onPass,
            @Nullable Name onStuck,
            @Nullable Wording prompt)
            implements Stmt {
        /**
         * A word that the get accepts, written {@code "swap" as V goto L}. A word with no {@code as} and no
         * {@code goto} shares those of the next word.
         */
        public record Choice(
                Expr.Text word,
                @Nullable Name variable,
                @Nullable Name label) {}

        /** Returns the names after {@code as}, of which a correct program has at most one. */
        public List<Name> variables() {
            return words.stream().map(Choice::variable).filter(Objects::nonNull).toList();
        }

        @Override
        public List<Expr> head() {
            return among == null ? List.of() : List.of(among);
        }

        /**
         * Returns the point's arguments, such as a and b in {@code get r(a, b)}. In a correct program they are the row
         * and column variables.
         */
        public List<Expr> coordinates() {
            return point == null ? List.of() : point.arguments();
        }

        /** Returns every label to which this get can jump. */
        public List<Name> labels() {
            List<Name> labels = new ArrayList<>();
            for (Choice choice : words) {
                if (choice.label() != null) {
                    labels.add(choice.label());
                }
            }
            if (onPass != null) {
                labels.add(onPass);
            }
            if (onStuck != null) {
                labels.add(onStuck);
            }
            return labels;
        }
    }

    record Display(Span span, List<Expr> head) implements Stmt {}

    record Call(Span span, Apply call) implements Stmt {
        @Override
        public List<Expr> head() {
            return List.of(call);
        }
    }

    /** A {@code return}. The head holds the returned value, or is empty. */
    record Return(Span span, List<Expr> head) implements Stmt {}

    record Local(Span span, List<Name> names) implements Stmt {}

    record End(Span span) implements Stmt {}

    record Refuse(Span span, List<Expr> head) implements Stmt {}

    record Agree(Span span, Name variable) implements Stmt {}

    /**
     * A {@code void}, which ends the game as void. The head holds the expressions that are printed as the
     * reason.
     */
    record Annul(Span span, List<Expr> head) implements Stmt {}

    /** A {@code win}, or a {@code draw} if the winner is null. */
    record Win(Span span, @Nullable Name winner) implements Stmt {
        @Override
        public List<Expr> head() {
            return winner == null ? List.of() : List.of(winner);
        }
    }

    /** A {@code score}. The head holds Black's points and then White's. */
    record Score(Span span, List<Expr> head) implements Stmt {}

    /** Stands for a line that did not parse; the error has been reported. */
    record Broken(Span span) implements Stmt {}
}
