package dolduk.lang.ir;

import dolduk.board.Position;
import dolduk.diagnostic.Span;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A checked expression: an {@link Op} and its operands. Terms are equal when they compute the same thing the same way,
 * wherever they were written. The terms that spell out one written form all carry that form's span.
 */
public final class Term {
    private static final long SMALL = 1L << 31;

    private final Op op;
    private final Type type;
    private final Span span;
    private final List<Term> operands;
    /** The {@link Symbol} or the {@link BuiltIn} that it names. */
    private final @Nullable Object subject;

    private final long value;
    private final String text;
    private final int hash;
    private final boolean harmless;

    private Term(Op op, Type type, Span span, List<Term> operands, @Nullable Object subject, long value, String text) {
        this.op = op;
        this.type = type;
        this.span = span;
        this.operands = operands;
        this.subject = subject;
        this.value = value;
        this.text = text;
        this.hash = (operands.hashCode() * 31 + op.hashCode()) * 31 + Objects.hashCode(subject) + Long.hashCode(value);
        if (!isWellFormed()) {
            throw new IllegalArgumentException(span + ": " + op + operands + " cannot give " + type);
        }
        this.harmless = findHarmless();
    }

    public static Term of(Op op, Type type, Span span, Term... operands) {
        return new Term(op, type, span, List.of(operands), null, 0, "");
    }

    public static Term of(Op op, Type type, Span span, Symbol symbol, Term... operands) {
        return new Term(op, type, span, List.of(operands), symbol, 0, "");
    }

    /** A use of a plain built-in. */
    public static Term of(BuiltIn builtIn, Span span, List<Term> arguments) {
        return new Term(Op.BUILT_IN, builtIn.result(), span, List.copyOf(arguments), builtIn, 0, "");
    }

    public static Term constant(Type type, Span span, long value) {
        return new Term(Op.CONSTANT, type, span, List.of(), null, value, "");
    }

    public static Term number(Span span, long value) {
        return constant(Type.NUMBER, span, value);
    }

    public static Term truth(Span span, boolean value) {
        return constant(Type.TRUTH, span, value ? 1 : 0);
    }

    public static Term text(Span span, String text) {
        return new Term(Op.CONSTANT, Type.TEXT, span, List.of(), null, 0, text);
    }

    public static Term broken(Span span) {
        return constant(Type.BROKEN, span, 0);
    }

    /** Reads a variable, or a letter's number. */
    public static Term read(Variable variable, Span span) {
        Type type = variable.kind() == Variable.Kind.LETTER ? Type.NUMBER : variable.type();
        return of(Op.VARIABLE, variable.isRegister() ? Type.REGISTER : type, span, variable);
    }

    public static Term not(Term condition) {
        return of(Op.NOT, Type.TRUTH, condition.span, condition);
    }

    private boolean isWellFormed() {
        if (op != Op.BUILT_IN) {
            return op.admits(operands, type);
        }
        List<Type> parameters = builtIn().parameters();
        boolean fit = builtIn().isPlain() && operands.size() == parameters.size();
        for (int i = 0; fit && i < parameters.size(); i++) {
            fit = operand(i).type == parameters.get(i) || operand(i).type == Type.BROKEN;
        }
        return fit;
    }

    private boolean findHarmless() {
        for (Term operand : operands) {
            if (!operand.harmless) {
                return false;
            }
        }
        return switch (effect()) {
            case NONE -> true;
            case SUM -> operand(0).isSmall() && operand(1).isSmall();
            case OVERFLOW, DIVISION, FAILURE, CALL -> false;
        };
    }

    /** For a harmless term: whether sums of such terms stay far from overflow. */
    private boolean isSmall() {
        return switch (op) {
            case CONSTANT -> -SMALL < value && value < SMALL;
            case SIZE, COUNT, ROWS, COLUMNS, TURN, PLUS, MINUS -> true;
            default -> false;
        };
    }

    public Op op() {
        return op;
    }

    public Type type() {
        return type;
    }

    public Span span() {
        return span;
    }

    public List<Term> operands() {
        return operands;
    }

    public Term operand(int index) {
        return operands.get(index);
    }

    public @Nullable Symbol symbol() {
        return subject instanceof Symbol symbol ? symbol : null;
    }

    public BuiltIn builtIn() {
        return (BuiltIn) Objects.requireNonNull(subject);
    }

    public Variable variable() {
        return (Variable) Objects.requireNonNull(subject);
    }

    public Procedure procedure() {
        return (Procedure) Objects.requireNonNull(subject);
    }

    public Register register() {
        return (Register) Objects.requireNonNull(subject);
    }

    public long value() {
        return value;
    }

    public String text() {
        return text;
    }

    /** What this operation itself reads; its operands answer for themselves. */
    public Reads reads() {
        return op == Op.BUILT_IN ? builtIn().reads() : op.reads();
    }

    /** What can come of this operation itself; its operands answer for themselves. */
    public Effect effect() {
        return op == Op.BUILT_IN ? builtIn().effect() : op.effect();
    }

    /** Whether it changes nothing and cannot fail, so that a plan may compute it early, twice or never. */
    public boolean isHarmless() {
        return harmless;
    }

    /** Whether it is a point form, or the point that {@code A} or {@code E} picks. */
    public boolean isPoint() {
        return op == Op.POINT
                || op == Op.POINT_OF
                || (op == Op.FOUND && variable().name().isEmpty());
    }

    public boolean mayBeAbsent() {
        return switch (op.absent()) {
            case NEVER -> false;
            case SOMETIMES -> true;
            case WITH_OPERAND -> operand(0).mayBeAbsent();
            case IF_TEMPORARY -> variable().kind() == Variable.Kind.TEMPORARY;
        };
    }

    /** Whether it is {@code r}, the colour of an empty point. */
    public boolean isEmptyColour() {
        return op == Op.CONSTANT && type == Type.COLOUR && value == Position.EMPTY;
    }

    /** The family, if this is the union of one; otherwise itself. */
    public Term withoutUnion() {
        return op == Op.UNION_OF ? operand(0) : this;
    }

    /** The family, if this is one member of it picked by number; otherwise itself. */
    public Term withoutSubscript() {
        return op == Op.MEMBER ? operand(0) : this;
    }

    /** Whether the test holds for this term or any inside it. */
    public boolean has(Predicate<Term> test) {
        if (test.test(this)) {
            return true;
        }
        for (Term operand : operands) {
            if (operand.has(test)) {
                return true;
            }
        }
        return false;
    }

    public boolean mentions(Symbol wanted) {
        if (wanted.equals(subject)) {
            return true;
        }
        for (Term operand : operands) {
            if (operand.mentions(wanted)) {
                return true;
            }
        }
        return false;
    }

    /** The conditions that {@code And} joins here, in order; or just this one. */
    public List<Term> conjuncts() {
        Deque<Term> parts = new ArrayDeque<>();
        Term rest = this;
        for (; rest.op == Op.AND; rest = rest.operand(0)) {
            List<Term> right = rest.operand(1).conjuncts();
            for (int i = right.size() - 1; i >= 0; i--) {
                parts.push(right.get(i));
            }
        }
        parts.push(rest);
        return List.copyOf(parts);
    }

    public Term withOperands(List<Term> others) {
        return new Term(op, type, span, List.copyOf(others), subject, value, text);
    }

    public Term withSymbol(Symbol other) {
        return new Term(op, type, span, operands, other, value, text);
    }

    public Term withValue(long other) {
        return new Term(op, type, span, operands, subject, other, text);
    }

    public Term at(Span other) {
        return new Term(op, type, other, operands, subject, value, text);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Term that
                && hash == that.hash
                && op == that.op
                && type == that.type
                && value == that.value
                && text.equals(that.text)
                && Objects.equals(subject, that.subject)
                && operands.equals(that.operands);
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        String head = op == Op.CONSTANT ? text + value : op + (subject == null ? "" : ":" + subject);
        return operands.isEmpty() ? head : head + operands;
    }
}
