package dolduk.lang.syntax;

import dolduk.diagnostic.Span;
import dolduk.lang.syntax.Expr.Apply;
import dolduk.lang.syntax.Expr.Name;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A statement as it was written. */
public sealed interface Stmt {
    /** The statement's head: its own text, without its blocks. */
    Span span();

    /** The expressions in the head. */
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

    /** {@code if}, or {@code rif} when it repeats. */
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

    /** {@code pluses} counts the {@code +} signs after the target. */
    record Add(Span span, Expr value, Expr target, int pluses) implements Stmt {
        @Override
        public List<Expr> head() {
            return List.of(value, target);
        }
    }

    /** {@code every} has the letters of {@code delete A(…)}. */
    record Delete(Span span, List<Name> every, List<Apply> targets) implements Stmt {
        @Override
        public List<Apply> head() {
            return targets;
        }
    }

    record Change(Span span, Name first, Name second) implements Stmt {}

    /**
     * {@code get}, or {@code then get} when it continues a move.
     *
     * @param point null if it takes only words
     * @param among the set after {@code of}
     */
    record Get(
            Span span,
            boolean continues,
            @Nullable Apply point,
            @Nullable Expr among,
            List<Choice> words,
            @Nullable Name onPass,
            @Nullable Name onStuck)
            implements Stmt {
        /** {@code "swap" goto L} */
        public record Choice(Expr.Text word, Name label) {}

        @Override
        public List<Expr> head() {
            return among == null ? List.of() : List.of(among);
        }

        /** What stands for the row and the column, which should be two variables. */
        public List<Expr> coordinates() {
            return point == null ? List.of() : point.arguments();
        }

        /** Every label that it can jump to. */
        public List<Name> labels() {
            List<Name> labels = new ArrayList<>();
            for (Choice choice : words) {
                labels.add(choice.label());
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

    /** The head is the value, if there is one. */
    record Return(Span span, List<Expr> head) implements Stmt {}

    record Local(Span span, List<Name> names) implements Stmt {}

    record End(Span span) implements Stmt {}

    record Refuse(Span span, List<Expr> head) implements Stmt {}

    /** With no winner it is {@code draw}. */
    record Win(Span span, @Nullable Name winner) implements Stmt {
        @Override
        public List<Expr> head() {
            return winner == null ? List.of() : List.of(winner);
        }
    }

    /** The head is Black's points, then White's. */
    record Score(Span span, List<Expr> head) implements Stmt {}

    /** Stands for a line that did not parse; the error has been reported. */
    record Broken(Span span) implements Stmt {}
}
