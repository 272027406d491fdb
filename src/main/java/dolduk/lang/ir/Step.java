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
 * A step is a checked statement. A statement that mentions {@code p/q} runs once for each colour, and so becomes two
 * steps, one for each {@link Scope#pass}. The <em>head</em> of a step is the statement without its blocks.
 *
 * <p>A <em>search letter</em> is a loop variable of a condition, such as i in {@code ALL(p)i}. A <em>family</em> is a
 * numbered list of sets or positions. A <em>register</em> is a pair of lists, one for each colour, that a rule program
 * fills with sets or positions. A {@code get} is the statement with which a rule program waits for a move, or for one
 * part of it.
 *
 * @param span the source text of the head
 * @param scope what is visible in the head; the {@code then} block also sees {@code letters}
 * @param letters the search letters of an {@code if} or a {@code rif} ("repeat if"), outermost loop first
 * @param offered what a {@code get} accepts, or null in any other step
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
     * What a step does. Each action declares the sorts of its terms, what it changes and where control goes next. The
     * reads and effects of the terms are declared by their own {@link Op}s. The comments list the terms in brackets.
     */
    public enum Action {
        /** Marks the place of the label that is the step's symbol. */
        LABEL(takes(), Change.NOTHING, Flow.NEXT),
        GOTO(takes(), Change.NOTHING, Flow.JUMP),
        /** Runs one of two blocks. A {@code rif} that has no search letters also becomes this action. */
        IF(takes(Sort.TRUTH), Change.NOTHING, Flow.BRANCH),
        RIF(takes(Sort.TRUTH), Change.NOTHING, Flow.REPEAT),
        /** Runs its block and then restores the board, so it counts as changing nothing. */
        SUPPOSE(takes(), Change.NOTHING, Flow.BLOCK),
        ASSIGN(takes(Sort.ANY), Change.VARIABLE, Flow.NEXT),
        /** Adds (value) to a number variable, or unites it with a set variable. */
        ADD(takes(Sort.ANY), Change.VARIABLE, Flow.NEXT),
        PUT(takes(Sort.COLOUR, Sort.SET), Change.POSITION, Flow.NEXT),
        /**
         * Takes (colour, letters, set), and puts stones of that colour on the set. The letters are a string that names
         * their kind of piece, such as "K" for a king.
         */
        PLACE(takes(Sort.COLOUR, Sort.ANY, Sort.SET), Change.POSITION, Flow.NEXT),
        CARRY(takes(Sort.SET, Sort.SET), Change.POSITION, Flow.NEXT),
        /**
         * Takes (value, target), and assigns to a declared count, as {@code move 4 to SEEDS(X)} does. The target is an
         * {@link Op#AMOUNT} term, and every entry that it selects gets the value.
         */
        SET_AMOUNT(takes(Sort.NUMBER, Sort.NUMBER), Change.POSITION, Flow.NEXT),
        /**
         * Takes (value, target), and increases a declared count, as {@code add 1 to SEEDS(X)} does. The target is an
         * {@link Op#AMOUNT} term, and the value is added to every entry that it selects.
         */
        ADD_AMOUNT(takes(Sort.NUMBER, Sort.NUMBER), Change.POSITION, Flow.NEXT),
        /** Replaces the position by the one that (text) gives as a FEN. */
        SET_UP(takes(Sort.ANY), Change.POSITION, Flow.NEXT),
        /** Appends (value or family) to (register). */
        APPEND(takes(Sort.ANY, Sort.STORE), Change.ADDS_MEMBERS, Flow.NEXT),
        /**
         * Deletes from registers. Each term selects either a list of a register's members, or one {@link Op#MEMBER} of
         * such a list.
         */
        DELETE(takesAnyNumber(), Change.REMOVES_MEMBERS, Flow.NEXT),
        CHANGE(takes(), Change.SIDE, Flow.NEXT),
        /**
         * Waits for input. If it accepts a point, as {@code get r(a, b) of X} does, its terms are (a, b, X), where X is
         * optional.
         */
        GET(takesUpTo(Sort.NUMBER, Sort.NUMBER, Sort.SET), Change.MOVE, Flow.WAIT),
        /**
         * Stores the points that the players agree on, such as dead stones, in the variable that is the step's symbol.
         * No {@code get} can follow.
         */
        AGREE(takes(), Change.VARIABLE, Flow.NEXT),
        DISPLAY(takesAnyNumber(), Change.NOTHING, Flow.NEXT),
        /** Evaluates (call) and discards its value. */
        CALL(takes(Sort.ANY), Change.NOTHING, Flow.NEXT),
        /** Returns from a procedure, with (value) if there is a term. */
        RETURN(takesUpTo(Sort.ANY), Change.NOTHING, Flow.RETURN),
        END(takes(), Change.NOTHING, Flow.STOP),
        REFUSE(takesAnyNumber(), Change.NOTHING, Flow.STOP),
        /** Ends the game with (winner), or as a draw if there is no term. */
        WIN(takesUpTo(Sort.COLOUR), Change.NOTHING, Flow.STOP),
        /** Ends the game as void. The terms are the values that are printed as the reason. */
        VOID(takesAnyNumber(), Change.NOTHING, Flow.STOP),
        /** Ends the game with (Black's points, White's points). */
        SCORE(takes(Sort.NUMBER, Sort.NUMBER), Change.NOTHING, Flow.STOP);

        @SuppressWarnings("ImmutableEnumChecker") // An Operands object is immutable.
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

        /** Whether the action tests a condition to choose between two blocks. */
        public boolean branches() {
            return flow == Flow.BRANCH || flow == Flow.REPEAT;
        }

        /** Whether control always jumps, returns or stops here, rather than going on to the next step. */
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
        /**
         * The step changes the variable that is its symbol. Some variables are stored in the position (see
         * {@link Variable#isOnBoard}), and then the position changes too.
         */
        VARIABLE,
        POSITION,
        /** The step changes which colour p stands for. */
        SIDE,
        /** The step appends to the register that is its second term. */
        ADDS_MEMBERS,
        /** The step deletes members from registers. The remaining members are not renumbered. */
        REMOVES_MEMBERS,
        /**
         * The step is a {@code get}. Taking a move sets the get's row and column variables, the point that is being
         * played, the mover's latest move and {@code TURN}.
         */
        MOVE
    }

    /** Where control goes from a step's head. */
    public enum Flow {
        NEXT,
        /** Control goes through one of the two blocks, and then to the next step. */
        BRANCH,
        /** Control goes through one of the two blocks for each value of the letters, and then to the next step. */
        REPEAT,
        /** Control goes through the first block, and then to the next step. */
        BLOCK,
        /** Control jumps to the label that is the step's symbol. */
        JUMP,
        /** The program waits for input, and then resumes at the next step or at a label of the step's {@link Offer}. */
        WAIT,
        /** Control returns to the caller. */
        RETURN,
        /** The turn ends, and no step follows this one. */
        STOP
    }

    public Step {
        if (!action.terms.admit(terms)) {
            throw new IllegalArgumentException(span + ": " + action + " cannot take " + terms);
        }
    }

    /** Creates any step other than a {@code get}. */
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

    /** Returns a copy with these terms and this {@code then} block, and with no letters and no else block. */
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

    /**
     * Returns the set to which a {@code get} limits its points, the X of {@code get r(a, b) of X}, or null if there is
     * none.
     */
    public @Nullable Term among() {
        return offered != null && terms.size() == 3 ? term(2) : null;
    }

    /** Whether this step is a {@code then get}. */
    public boolean continuesMove() {
        return offered != null && offered.continues();
    }

    /** Returns the step's scope extended by its own search letters. */
    public Scope scopeWithLetters() {
        Scope inner = scope;
        for (Binder letter : letters) {
            inner = inner.with(letter);
        }
        return inner;
    }

    /** Returns the labels to which this step can jump. */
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

    /** Returns the terms that the head evaluates: the domains of the letters, followed by {@link #terms}. */
    public List<Term> head() {
        List<Term> head = new ArrayList<>();
        for (Binder binder : letters) {
            head.add(binder.domain());
        }
        head.addAll(terms);
        return head;
    }

    /** Returns every term and subterm of the head in evaluation order, so each comes after its operands. */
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

    /** Returns the variables that the head sets directly, not counting search letters or what its calls set. */
    public List<Variable> assigned() {
        return switch (action.change()) {
            case VARIABLE -> List.of(variable());
            case MOVE -> {
                List<Variable> set =
                        new ArrayList<>(terms.size() < 2 ? List.of() : List.of(term(0).variable(), term(1).variable()));
                if (offer().chosen() != null) {
                    set.add(offer().chosen());
                }
                yield set;
            }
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
