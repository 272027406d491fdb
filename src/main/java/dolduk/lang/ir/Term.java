package dolduk.lang.ir;

import dolduk.board.Coords;
import dolduk.board.Position;
import dolduk.diagnostic.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A term is a checked expression: an {@link Op} and its operands. Equality compares structure and ignores spans. When
 * the checker expands one written expression into several terms, they all carry that expression's span.
 */
public final class Term {
    private static final long SMALL = 1L << 31;

    private final Op op;
    private final Type type;
    private final Span span;
    private final List<Term> operands;
    /** Holds the {@link Symbol} or {@link BuiltIn} that this term names, if any. */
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

    /**
     * Creates a term that applies a plain built-in, one that {@link BuiltIn#isPlain is not expanded} into other
     * operations.
     */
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

    /** Creates the set of the points in a list such as {@code D1..F3 E5}. */
    public static Term points(Span span, String list, Coords coords) {
        return new Term(
                Op.NAMED_POINTS, Type.SET, span, List.of(), null, Coords.words().indexOf(coords.word()), list);
    }

    public static Term broken(Span span) {
        return constant(Type.BROKEN, span, 0);
    }

    /**
     * Creates a term that reads a variable, which may be a condition's loop variable. For i in {@code ALL(p)i}, the
     * term gives the number i and not the member.
     */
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

    /**
     * Whether this term, which must be {@link #isHarmless harmless}, always has a value so small that a sum of such
     * terms cannot overflow.
     */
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

    /** Returns the style of coordinates in which the text of a {@link Op#NAMED_POINTS} term is written. */
    public Coords coords() {
        return Objects.requireNonNull(Coords.named(Coords.words().get((int) value)));
    }

    public Amount amount() {
        return (Amount) Objects.requireNonNull(subject);
    }

    public long value() {
        return value;
    }

    public String text() {
        return text;
    }

    /** Returns what the outermost operation reads, not counting its operands. */
    public Reads reads() {
        return op == Op.BUILT_IN ? builtIn().reads() : op.reads();
    }

    /** Returns the effect of the outermost operation, not counting its operands. */
    public Effect effect() {
        return op == Op.BUILT_IN ? builtIn().effect() : op.effect();
    }

    /**
     * Whether this term changes nothing and cannot fail, so that the optimiser may evaluate it early, twice or never.
     */
    public boolean isHarmless() {
        return harmless;
    }

    /**
     * Whether this term is a single point: a form such as {@code p(i, j)}, or the point that a quantifier such as
     * {@code A(z)} is testing.
     */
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

    /** Whether this term is {@code r}, the colour of an empty point. */
    public boolean isEmptyColour() {
        return op == Op.CONSTANT && type == Type.COLOUR && value == Position.EMPTY;
    }

    /**
     * Returns the family (the list of sets) if this term is the union of a family's members, and otherwise this term.
     */
    public Term withoutUnion() {
        return op == Op.UNION_OF ? operand(0) : this;
    }

    /**
     * Returns the family (the numbered list) if this term picks one member of a family by number, and otherwise this
     * term.
     */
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
        return has(term -> wanted.equals(term.subject));
    }

    /** Splits this term at each {@code And}, and returns the conditions in order. */
    public List<Term> conjuncts() {
        List<Term> parts = new ArrayList<>();
        addConjuncts(parts);
        return List.copyOf(parts);
    }

    private void addConjuncts(List<Term> parts) {
        if (op == Op.AND) {
            operand(0).addConjuncts(parts);
            operand(1).addConjuncts(parts);
        } else {
            parts.add(this);
        }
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
