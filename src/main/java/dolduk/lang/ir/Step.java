package dolduk.lang.ir;

import static dolduk.lang.ir.Operands.takes;
import static dolduk.lang.ir.Operands.takesAnyNumber;
import static dolduk.lang.ir.Operands.takesUpTo;

import dolduk.diagnostic.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A checked statement. One that mentions {@code p/q} has become two steps, whose scopes tell the pass.
 *
 * @param span the statement's head
 * @param scope what is visible in the head and, with the letters, in {@code then}
 * @param letters the named letters of an {@code if} or {@code rif}, the slowest first
 * @param offered what a {@code get} takes; null in any other step
 */
public record Step(
        Action action,
        Span span,
        Scope scope,
        @Nullable Symbol symbol,
        List<Term> terms,
        List<Binder> letters,
        List<Step> then,
        List<Step> otherwise,
        @Nullable Offer offered) {

    /**
     * What a step does. Each states its terms, what it changes, and where control goes next; its terms answer for what
     * they read and do. A comment names the terms, then gives the meaning.
     */
    public enum Action {
        /** The symbol is the label. */
        LABEL(takes(), Change.NOTHING, Flow.NEXT),
        GOTO(takes(), Change.NOTHING, Flow.JUMP),
        /** Also a {@code rif} with no letters. */
        IF(takes(Sort.TRUTH), Change.NOTHING, Flow.BRANCH),
        RIF(takes(Sort.TRUTH), Change.NOTHING, Flow.REPEAT),
        /** It puts back the board that its block changed. */
        SUPPOSE(takes(), Change.NOTHING, Flow.BLOCK),
        ASSIGN(takes(Sort.ANY), Change.VARIABLE, Flow.NEXT),
        /** value: adds or joins it to the variable. */
        ADD(takes(Sort.ANY), Change.VARIABLE, Flow.NEXT),
        PUT(takes(Sort.COLOUR, Sort.SET), Change.POSITION, Flow.NEXT),
        /** value or family, register */
        APPEND(takes(Sort.ANY, Sort.STORE), Change.ADDS_MEMBERS, Flow.NEXT),
        /** Each is a family of a register, or a {@code MEMBER} of one. */
        DELETE(takesAnyNumber(), Change.REMOVES_MEMBERS, Flow.NEXT),
        CHANGE(takes(), Change.SIDE, Flow.NEXT),
        /** If it takes a point: the two variables, and then the set after {@code of} if there is one. */
        GET(takesUpTo(Sort.NUMBER, Sort.NUMBER, Sort.SET), Change.MOVE, Flow.WAIT),
        DISPLAY(takesAnyNumber(), Change.NOTHING, Flow.NEXT),
        /** The call. */
        CALL(takes(Sort.ANY), Change.NOTHING, Flow.NEXT),
        /** The value, if there is one. */
        RETURN(takesUpTo(Sort.ANY), Change.NOTHING, Flow.RETURN),
        END(takes(), Change.NOTHING, Flow.STOP),
        REFUSE(takesAnyNumber(), Change.NOTHING, Flow.STOP),
        /** The winner; none for a draw. */
        WIN(takesUpTo(Sort.COLOUR), Change.NOTHING, Flow.STOP),
        /** black, white */
        SCORE(takes(Sort.NUMBER, Sort.NUMBER), Change.NOTHING, Flow.STOP);

        @SuppressWarnings("ImmutableEnumChecker") // Operands never change.
        private final Operands terms;

        private final Change change;
        private final Flow flow;

        Action(Operands terms, Change change, Flow flow) {
            this.terms = terms;
            this.change = change;
            this.flow = flow;
        }

        public Change change() {
            return change;
        }

        public Flow flow() {
            return flow;
        }

        /** Whether it tests a condition, to choose between its two blocks. */
        public boolean branches() {
            return flow == Flow.BRANCH || flow == Flow.REPEAT;
        }

        /** Whether control never goes on to the next step. */
        public boolean leaves() {
            return switch (flow) {
                case JUMP, RETURN, STOP -> true;
                case NEXT, BRANCH, REPEAT, BLOCK, WAIT -> false;
            };
        }
    }

    /** The part of a game's state that a step changes. */
    public enum Change {
        NOTHING,
        /** The variable that is its symbol. */
        VARIABLE,
        POSITION,
        /** Which colour is p. */
        SIDE,
        /** It appends to the register that is its second term. */
        ADDS_MEMBERS,
        /** It deletes its terms from their registers. The other members keep their numbers. */
        REMOVES_MEMBERS,
        /** It takes a move: its two variables, the current point, p's latest move and {@code TURN}. */
        MOVE
    }

    /** Where control goes from a step's head. */
    public enum Flow {
        NEXT,
        /** Through one of its two blocks, then on. */
        BRANCH,
        /** Through one of its two blocks for each value of its letters, then on. */
        REPEAT,
        /** Through its first block, then on. */
        BLOCK,
        /** To the label that is its symbol. */
        JUMP,
        /** The turn ends. The next one, or the next part of this one, goes on from here or from a label of its {@link Offer}. */
        WAIT,
        /** Back to the caller. */
        RETURN,
        /** The turn ends, and nothing goes on from here. */
        STOP
    }

    public Step {
        if (!action.terms.admit(terms)) {
            throw new IllegalArgumentException(span + ": " + action + " cannot take " + terms);
        }
    }

    /** Any step but a {@code get}. */
    public Step(
            Action action,
            Span span,
            Scope scope,
            @Nullable Symbol symbol,
            List<Term> terms,
            List<Binder> letters,
            List<Step> then,
            List<Step> otherwise) {
        this(action, span, scope, symbol, terms, letters, then, otherwise, null);
    }

    public static Step get(Span span, Scope scope, Offer offer, List<Term> terms) {
        return new Step(Action.GET, span, scope, null, List.copyOf(terms), List.of(), List.of(), List.of(), offer);
    }

    /** The same step, with no letters, on other terms and with another block. */
    public Step with(List<Term> others, List<Step> block) {
        return new Step(action, span, scope, symbol, others, List.of(), block, List.of(), offered);
    }

    public static Step simple(Action action, Span span, Scope scope, @Nullable Symbol symbol, List<Term> terms) {
        return new Step(action, span, scope, symbol, List.copyOf(terms), List.of(), List.of(), List.of());
    }

    public Term term(int index) {
        return terms.get(index);
    }

    public Variable variable() {
        return (Variable) Objects.requireNonNull(symbol);
    }

    public Label label() {
        return (Label) Objects.requireNonNull(symbol);
    }

    public Offer offer() {
        return Objects.requireNonNull(offered);
    }

    /** The set after a {@code get}'s {@code of}; null if there is none. */
    public @Nullable Term among() {
        return offered != null && terms.size() == 3 ? term(2) : null;
    }

    /** Whether it is a {@code then get}. */
    public boolean continuesMove() {
        return offered != null && offered.continues();
    }

    /** What is visible once its own letters have their values. */
    public Scope scopeWithLetters() {
        Scope inner = scope;
        for (Binder letter : letters) {
            inner = inner.with(letter);
        }
        return inner;
    }

    /** The labels that it can jump to. */
    public List<Label> targets() {
        if (offered == null) {
            return action == Action.GOTO ? List.of(label()) : List.of();
        }
        List<Label> labels = offered.answers();
        if (offered.onStuck() != null) {
            labels.add(offered.onStuck());
        }
        return labels;
    }

    /** All that the head computes: the letters' domains, then the terms. */
    public List<Term> head() {
        List<Term> head = new ArrayList<>();
        for (Binder binder : letters) {
            head.add(binder.domain());
        }
        head.addAll(terms);
        return head;
    }

    /** Every term in the head, inner ones too, each after its operands: the order in which they are computed. */
    public List<Term> everyTerm() {
        List<Term> all = new ArrayList<>();
        for (Term term : head()) {
            addInOrder(term, all);
        }
        return all;
    }

    private static void addInOrder(Term term, List<Term> all) {
        for (Term operand : term.operands()) {
            addInOrder(operand, all);
        }
        all.add(term);
    }

    /** The variables that the head itself sets, apart from its letters. */
    public List<Variable> assigned() {
        return switch (action.change()) {
            case VARIABLE -> List.of(variable());
            case MOVE -> terms.size() < 2 ? List.of() : List.of(term(0).variable(), term(1).variable());
            case NOTHING, POSITION, SIDE, ADDS_MEMBERS, REMOVES_MEMBERS -> List.of();
        };
    }

    /** Visits these steps and all those inside them, in order. */
    public static void walk(List<Step> block, Consumer<Step> visitor) {
        for (Step step : block) {
            visitor.accept(step);
            walk(step.then, visitor);
            walk(step.otherwise, visitor);
        }
    }
}
