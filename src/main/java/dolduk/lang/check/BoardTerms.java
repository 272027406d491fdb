package dolduk.lang.check;

import static dolduk.diagnostic.text.Messages.marktr;
import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Equipment;
import dolduk.board.Equipment.Form;
import dolduk.board.NamedPoints;
import dolduk.diagnostic.Diagnostics;
import dolduk.diagnostic.Quotation;
import dolduk.diagnostic.Span;
import dolduk.diagnostic.UserError;
import dolduk.lang.check.lint.NameAdvice;
import dolduk.lang.ir.Amount;
import dolduk.lang.ir.Op;
import dolduk.lang.ir.Step;
import dolduk.lang.ir.Step.Action;
import dolduk.lang.ir.Term;
import dolduk.lang.ir.Type;
import dolduk.lang.ir.Variable;
import dolduk.lang.syntax.Expr;
import dolduk.lang.syntax.Expr.Apply;
import dolduk.lang.syntax.Expr.Name;
import dolduk.lang.syntax.Stmt;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Builds the terms (checked expressions) and steps (checked statements) that read and change a position's kinds of
 * piece, and the counts that a program declares with {@code number}, such as the seeds in each pit. It also builds the
 * terms for lists of points such as <code>{D1..F3 E5}</code>.
 */
final class BoardTerms {
    private final Context context;

    BoardTerms(Context context) {
        this.context = context;
    }

    Term points(Expr.Points points) {
        for (List<Name> area : points.areas()) {
            for (Name name : area) {
                if (context.symbols.value(name.text(), context.scope.procedure()) != null) {
                    return points.alone() != null
                            ? context.names.value(name)
                            : context.error(
                                    name.span(),
                                    tr("{0} could be a point or the program's own name", name.text()),
                                    tr(
                                            "braces list points; for a range of numbers write ( ), and otherwise choose another name"));
                }
            }
        }
        return points(points, context.advice, context.diagnostics);
    }

    static Term points(Expr.Points points, NameAdvice board, Diagnostics diagnostics) {
        List<String> areas = new ArrayList<>();
        for (List<Name> area : points.areas()) {
            for (Name name : area) {
                try {
                    NamedPoints.requireWithin(name.text(), board.coords(), board.size());
                } catch (UserError wrong) {
                    diagnostics.error(
                            name.span(),
                            wrong.problem().message(),
                            wrong.problem().hint());
                }
            }
            areas.add(String.join("..", Families.texts(area)));
        }
        return Term.points(points.span(), String.join(" ", areas), board.coords());
    }

    /** Builds the set of one side's pieces of one kind, as in {@code KINGS(p)}. */
    Term ofSide(Variable piece, Apply apply) {
        if (!context.forms.takes(apply, 1, false, piece.name() + "(p)")) {
            return Term.broken(apply.span());
        }
        Term colour = context.values.colour(apply.arguments().get(0), false);
        return Term.of(
                Op.INTERSECTION,
                Type.SET,
                apply.span(),
                Term.read(piece, apply.callee().span()),
                Forms.holding(colour));
    }

    /**
     * Builds the term for a name such as {@code SEEDS}, declared with {@code number}, where it is written without
     * brackets. If it has a value on each point, the term is the set of points where that value is not 0. Otherwise the
     * use is an error.
     */
    Term bare(Amount amount, Span span) {
        return amount.form() == Form.POINTS
                ? Term.of(Op.NON_ZERO, Type.SET, span, amount)
                : context.error(span, tr("{0} needs its brackets", amount.name()), tr("write {0}", usage(amount)));
    }

    static String usage(Amount amount) {
        return amount.name()
                + (amount.form() == Form.POINTS ? "(X)" : amount.form() == Form.HAND ? "(p, \"P\")" : "(p)");
    }

    /**
     * Builds the term for a name that is declared with {@code number} and written with arguments, as in
     * {@code SEEDS(X)}. A count of pieces in hand needs the piece's letter, as in {@code HAND(p, "P")}; when it is only
     * read, the letter may be left out to get the total.
     */
    Term amount(Amount amount, Apply apply, boolean isRead) {
        List<Expr> arguments = apply.arguments();
        boolean byLetter = amount.form() == Form.HAND && !(isRead && arguments.size() == 1);
        if (!context.forms.takes(apply, byLetter ? 2 : 1, false, usage(amount))) {
            return Term.broken(apply.span());
        }
        if (amount.form() == Form.POINTS && Words.isColourOrEmpty(arguments.get(0))) {
            return context.error(
                    apply.span(),
                    tr("{0} has a value on each point, not for each side", amount.name()),
                    tr("write {0}(X) for a set X, or declare number {0}(p/q)", amount.name()));
        }
        Term first = amount.form() == Form.POINTS
                ? context.values.set(arguments.get(0))
                : context.values.colour(arguments.get(0), false);
        return byLetter
                ? Term.of(Op.AMOUNT, Type.NUMBER, apply.span(), amount, first, letters(arguments.get(1), true))
                : Term.of(Op.AMOUNT, Type.NUMBER, apply.span(), amount, first);
    }

    /**
     * Builds the term for a string of the letters that stand for kinds of piece, such as "K" for a king. It must have
     * exactly one letter if {@code oneKind} is set. A literal string is checked now, and any other when the program
     * runs.
     */
    private Term letters(Expr written, boolean oneKind) {
        Term letters =
                context.values.fit(context.values.value(written), Type.TEXT, marktr("a piece's letter is needed here"));
        Equipment equipment = context.symbols.equipment();
        if (written instanceof Expr.Text text
                && (oneKind
                        ? equipment.kindOf(text.value()) < 0
                        : equipment.piecesOf(text.value()) == Equipment.NO_SUCH_PIECE)) {
            return context.error(
                    text.span(), tr("no piece has the letter {0}", Quotation.of(text.span())), equipment.lettersHint());
        }
        return letters;
    }

    /**
     * Returns the letter of a kind of piece in quotes, such as {@code "K"} for {@code KINGS}, or null if the variable
     * was not declared with {@code piece}.
     */
    @Nullable
    String quotedLetter(@Nullable Variable variable) {
        return variable != null && variable.equals(context.symbols.piece(variable.name()))
                ? '"'
                        + context.symbols
                                .equipment()
                                .layers()
                                .get(variable.boardIndex())
                                .sign()
                        + '"'
                : null;
    }

    /**
     * Builds a statement that assigns to a declared number, as {@code move 4 to SEEDS(X)} does, or that increases it,
     * as {@code add 1 to SEEDS(X)} does.
     */
    Step store(Action action, Stmt stmt, Expr value, Amount amount, Apply target) {
        Term cells = target.subscripts().isEmpty() ? amount(amount, target, false) : context.forms.noFamily(target);
        return step(action, stmt, context.values.number(value), cells);
    }

    Step place(Stmt.Place place) {
        List<Expr> head = place.head();
        return step(
                Action.PLACE,
                place,
                context.values.colour(head.get(0), false),
                letters(head.get(1), false),
                context.values.set(head.get(2)));
    }

    Step carry(Stmt.Carry carry) {
        return step(
                Action.CARRY,
                carry,
                context.values.set(carry.head().get(0)),
                context.values.set(carry.head().get(1)));
    }

    /**
     * Builds a {@code start} declaration as an {@code if} that sets up the board only when the position is empty.
     * Returns null if there is nothing to set up.
     */
    @Nullable
    Step start(Stmt.Start start, List<Step> body) {
        List<Step> steps = new ArrayList<>(body);
        Expr.Text position = start.position();
        if (position != null) {
            steps.add(
                    0,
                    Step.simple(
                            Action.SET_UP, position.span(), context.scope, null, List.of(Values.literal(position))));
        }
        Span span = start.span();
        Term blank = Term.of(
                Op.BLANK,
                Type.TRUTH,
                span.source().span(span.start(), start.side().span().end()));
        return steps.isEmpty()
                ? null
                : new Step(Action.IF, span, context.scope, null, List.of(blank), List.of(), steps, List.of());
    }

    Term times(Apply apply) {
        Term position =
                context.values.fit(context.values.value(apply.arguments().get(0)), Type.POSITION);
        Expr written = apply.arguments().get(1);
        Term family = context.values.value(written);
        if (family.type() == Type.BROKEN) {
            return family;
        } else if (family.op() != Op.MEMBERS
                || family.type() != Type.POSITIONS
                || Families.isTable(family.operand(0).symbol())) {
            return context.error(
                    written.span(),
                    tr("TIMES counts in one colour of a register of positions, which is no table"),
                    tr("declare SEEN(p/q), and write add BOARD to SEEN(p)+ and TIMES(BOARD, SEEN(p))"));
        }
        return Term.of(Op.OCCURRENCES, Type.NUMBER, apply.span(), position, family.operand(0));
    }

    private Step step(Action action, Stmt stmt, Term... terms) {
        return Step.simple(action, stmt.span(), context.scope, null, List.of(terms));
    }
}
