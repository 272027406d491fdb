package dolduk.runtime.interpreter.compile;

import dolduk.diagnostic.Span;
import dolduk.lang.ir.Op;
import dolduk.lang.ir.Term;
import dolduk.lang.ir.Type;
import dolduk.lang.ir.Variable;
import dolduk.runtime.interpreter.node.AmountNode;
import dolduk.runtime.interpreter.node.BoardNodes;
import dolduk.runtime.interpreter.node.BuiltInNodes;
import dolduk.runtime.interpreter.node.CallNode;
import dolduk.runtime.interpreter.node.FamilyNode;
import dolduk.runtime.interpreter.node.Node;
import dolduk.runtime.interpreter.node.NumberNode;
import dolduk.runtime.interpreter.node.NumberNode.Leaf;
import dolduk.runtime.interpreter.node.ObjectNode;
import dolduk.runtime.interpreter.node.PointNode;
import dolduk.runtime.interpreter.node.Routine;
import dolduk.runtime.interpreter.node.SearchNode;
import dolduk.runtime.interpreter.node.SetNode;
import dolduk.runtime.interpreter.node.StoreNode;
import dolduk.runtime.interpreter.node.TruthNode;
import dolduk.runtime.interpreter.node.Watched;
import java.util.List;

/**
 * Builds the nodes for the terms (checked expressions) of the literal plan, which is the program as written. Each
 * operation gets one node, wrapped so that it reports to the observer. The subclass {@link Fuser} builds faster nodes
 * for the optimised plan.
 */
class TermCompiler {
    private final Compiler compiler;

    TermCompiler(Compiler compiler) {
        this.compiler = compiler;
    }

    /** Tells whether the nodes report to the observer. */
    boolean isWatched() {
        return true;
    }

    final Node node(Term term) {
        return switch (term.type()) {
            case NUMBER, COLOUR -> number(term);
            case TRUTH -> truth(term);
            case SET -> set(term);
            case SETS, POSITIONS -> family(term);
            case REGISTER -> store(term);
            case TEXT, POSITION -> object(term);
            case NUMBERS, NOTHING, UNKNOWN, BROKEN -> throw unexpected(term);
        };
    }

    final Node[] nodes(List<Term> terms) {
        return terms.stream().map(this::node).toArray(Node[]::new);
    }

    /** Compiles a number, a colour or a truth to a node that gives it as a {@code long}. */
    final NumberNode number(Term term) {
        if (term.type() == Type.TRUTH && (isWatched() || !isStored(term))) {
            return new NumberNode.OfTruth(truth(term));
        }
        return isWatched() ? Watched.number(term, plainNumber(term), false) : plainNumber(term);
    }

    private static boolean isStored(Term truth) {
        return truth.op() == Op.CONSTANT || truth.op() == Op.VARIABLE || truth.op() == Op.CALL;
    }

    final TruthNode truth(Term term) {
        return isWatched() ? Watched.truth(term, plainTruth(term)) : plainTruth(term);
    }

    final SetNode set(Term term) {
        return isWatched() ? Watched.set(term, plainSet(term)) : plainSet(term);
    }

    final ObjectNode object(Term term) {
        return isWatched() ? Watched.object(term, plainObject(term)) : plainObject(term);
    }

    final FamilyNode family(Term term) {
        return isWatched() ? Watched.family(term, plainFamily(term)) : plainFamily(term);
    }

    final StoreNode store(Term term) {
        return term.op() == Op.REGISTER
                ? new StoreNode.Declared(term.register().slot(), number(term.operand(0)))
                : new StoreNode.Parameter(term.variable().slot());
    }

    final CallNode call(Term term) {
        Routine routine = compiler.routine(term.procedure());
        return new CallNode(term, routine, nodes(term.operands()), isWatched(), 1 + (int) term.value());
    }

    private Node builtIn(Term term) {
        return BuiltInNodes.of(term, nodes(term.operands()));
    }

    final AmountNode amount(Term term) {
        int number = term.amount().index();
        Term first = term.operand(0);
        if (first.type() == Type.SET) {
            return new AmountNode.OnPoints(number, set(first));
        }
        return term.operands().size() == 1
                ? new AmountNode.OfSide(number, number(first))
                : new AmountNode.InHand(number, number(first), object(term.operand(1)));
    }

    NumberNode plainNumber(Term term) {
        return switch (term.op()) {
            case CONSTANT -> new Leaf(Leaf.Kind.CONSTANT, term.value());
            case OPTION -> plainNumber(compiler.valueOf(term));
            case AMOUNT -> amount(term);
            case OCCURRENCES -> new NumberNode.Occurrences(object(term.operand(0)), store(term.operand(1)));
            case VARIABLE ->
                term.variable().isOnBoard()
                        ? new AmountNode.Counter(term.variable().boardIndex())
                        : term.variable().isGlobal()
                                ? new Leaf(Leaf.Kind.GLOBAL, term.variable().slot())
                                : new Leaf(Leaf.Kind.LOCAL, term.variable().slot());
            case CALL -> new NumberNode.Returned(call(term));
            case BUILT_IN -> (NumberNode) builtIn(term);
            case SIDE -> new Leaf(Leaf.Kind.SIDE, 0);
            case ROWS, COLUMNS, TURN -> new NumberNode.Reading(term.op());
            case OPPOSITE -> new NumberNode.Opposite(number(term.operand(0)));
            case OWNER -> new NumberNode.Owner(store(term.operand(0)));
            case PLUS -> new NumberNode.Plus(number(term.operand(0)), number(term.operand(1)), term.span());
            case MINUS, TIMES, DIVIDE, REMAINDER ->
                new NumberNode.Arithmetic(term.op(), number(term.operand(0)), number(term.operand(1)), term.span());
            case SIZE -> new NumberNode.Size(set(term.operand(0)), 0);
            case COUNT -> new NumberNode.Count(family(term.operand(0)));
            default -> throw unexpected(term);
        };
    }

    /**
     * Compiles one side of a comparison. The size ({@code n-}) of something that does not exist, such as a point off
     * the board, is given as -1, which makes the comparison false.
     */
    private NumberNode compared(Term term) {
        if (!term.mayBeAbsent()) {
            return number(term);
        }
        NumberNode size = new NumberNode.Size(set(term.operand(0)), -1);
        return isWatched() ? Watched.number(term, size, true) : size;
    }

    TruthNode plainTruth(Term term) {
        return switch (term.op()) {
            case CONSTANT, OPTION, VARIABLE, CALL -> new TruthNode.OfNumber(plainNumber(term));
            case LET -> new TruthNode.Let(term.variable().slot(), node(term.operand(0)), truth(term.operand(1)));
            case NOT -> new TruthNode.Not(truth(term.operand(0)));
            case AND -> new TruthNode.And(truth(term.operand(0)), truth(term.operand(1)));
            case OR -> new TruthNode.Or(truth(term.operand(0)), truth(term.operand(1)));
            case EXISTS, FOR_ALL ->
                search(term.variable(), term.operand(0), truth(term.operand(1)), term.op() == Op.EXISTS, term.span());
            case BLANK -> new BoardNodes.Blank();
            case NON_EMPTY -> new TruthNode.NonEmpty(set(term.operand(0)));
            case PRESENT -> new TruthNode.Present(node(term.operand(0)));
            case IN_RANGE, OUT_OF_RANGE ->
                new TruthNode.InRange(
                        compared(term.operand(0)),
                        term.operand(0).mayBeAbsent(),
                        number(term.operand(1).operand(0)),
                        number(term.operand(1).operand(1)),
                        term.op() == Op.IN_RANGE);
            case AMONG -> new TruthNode.Among(object(term.operand(0)), family(term.operand(1)));
            case EQUAL, NOT_EQUAL, LESS, GREATER, AT_MOST, AT_LEAST, SUBSET, OUTSIDE ->
                comparison(term.op(), term.operand(0), term.operand(1));
            case BUILT_IN -> (TruthNode) builtIn(term);
            default -> throw unexpected(term);
        };
    }

    private TruthNode comparison(Op op, Term left, Term right) {
        return switch (left.type()) {
            case SET -> new TruthNode.CompareSets(op, set(left), set(right));
            case TEXT, POSITION -> new TruthNode.CompareObjects(object(left), object(right), op == Op.EQUAL);
            default ->
                new TruthNode.CompareNumbers(
                        TruthNode.Ordering.of(op),
                        compared(left),
                        left.mayBeAbsent(),
                        compared(right),
                        right.mayBeAbsent());
        };
    }

    TruthNode search(Variable letter, Term domain, TruthNode body, boolean stopAt, Span span) {
        SearchNode.Parts parts = new SearchNode.Parts(letter.slot(), body, stopAt, span);
        return switch (domain.op()) {
            case RANGE -> new SearchNode.OverRange(parts, number(domain.operand(0)), number(domain.operand(1)));
            case ROW_NUMBERS -> new SearchNode.OverRows(parts, store(domain.operand(0)));
            case POINTS -> new SearchNode.OverPoints(parts, set(domain.operand(0)));
            case COORDINATES ->
                new SearchNode.OverCoordinates(
                        parts,
                        set(domain.operand(0)),
                        domain.operand(1).variable().slot());
            default -> new SearchNode.OverMembers(parts, family(domain));
        };
    }

    SetNode plainSet(Term term) {
        return switch (term.op()) {
            case CONSTANT, EVERYWHERE -> new SetNode.Constant(term.op() == Op.EVERYWHERE);
            case NAMED_POINTS -> new BoardNodes.Named(term);
            case NON_ZERO -> new AmountNode.NonZero(term.amount().index());
            case VARIABLE, FOUND ->
                term.variable().isOnBoard()
                        ? new BoardNodes.Layer(term.variable().boardIndex())
                        : term.isPoint()
                                ? new PointNode.Picked(term.variable().slot())
                                : new SetNode.Variable(
                                        term.variable().isGlobal(),
                                        term.variable().slot());
            case CALL, MEMBER -> new SetNode.OfObject(plainObject(term));
            case HOLDING -> new SetNode.Holding(number(term.operand(0)));
            case ROOM -> new SetNode.Room(number(term.operand(0)));
            case POINT -> new PointNode.At(number(term.operand(0)), number(term.operand(1)), set(term.operand(2)));
            case POINT_OF -> new PointNode.Within(set(term.operand(0)), set(term.operand(1)));
            case CURRENT -> new PointNode.Current();
            case LATEST -> new PointNode.Latest(number(term.operand(0)));
            case EMPTIES -> new SetNode.Empties(set(term.operand(0)));
            case AROUND, LIBERTIES -> new SetNode.Around(set(term.operand(0)), term.op() == Op.LIBERTIES);
            case TOUCHING -> new SetNode.Touching(set(term.operand(0)));
            case UNION, INTERSECTION, DIFFERENCE ->
                new SetNode.Algebra(term.op(), set(term.operand(0)), set(term.operand(1)));
            case BUILT_IN -> (SetNode) builtIn(term);
            case FLOOD -> new SetNode.Connected(set(term.operand(0)), set(term.operand(1)));
            case UNION_OF -> new SetNode.UnionOf(family(term.operand(0)));
            case COMMON -> new SetNode.Common(term.variable().slot(), family(term.operand(0)), set(term.operand(1)));
            default -> throw unexpected(term);
        };
    }

    private ObjectNode plainObject(Term term) {
        return switch (term.op()) {
            case CONSTANT -> term.type() == Type.TEXT ? new ObjectNode.Text(term.text()) : new ObjectNode.Board(true);
            case OPTION -> plainObject(compiler.valueOf(term));
            case BUILT_IN -> (ObjectNode) builtIn(term);
            case BOARD -> new ObjectNode.Board(false);
            case VARIABLE, FOUND ->
                term.variable().isGlobal()
                        ? new ObjectNode.Global(term.variable().slot(), term.type())
                        : new ObjectNode.Local(term.variable().slot());
            case MEMBER -> new ObjectNode.Member(family(term.operand(0)), number(term.operand(1)));
            case CALL -> new ObjectNode.Returned(call(term));
            default -> throw unexpected(term);
        };
    }

    FamilyNode plainFamily(Term term) {
        return switch (term.op()) {
            case MEMBERS -> new FamilyNode.Stored(store(term.operand(0)));
            case ROW, COLUMN ->
                new FamilyNode.Slice(store(term.operand(0)), number(term.operand(1)), term.op() == Op.ROW);
            case COMPONENTS -> new FamilyNode.Components(set(term.operand(0)), set(term.operand(1)));
            case BUILT_IN -> (FamilyNode) builtIn(term);
            case POINTS -> new FamilyNode.Points(set(term.operand(0)));
            default -> throw unexpected(term);
        };
    }

    private static IllegalStateException unexpected(Term term) {
        return new IllegalStateException(term.span() + ": " + term.op() + " cannot give " + term.type());
    }
}
