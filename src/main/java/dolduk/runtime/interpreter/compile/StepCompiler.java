package dolduk.runtime.interpreter.compile;

import dolduk.lang.ir.Binder;
import dolduk.lang.ir.Label;
import dolduk.lang.ir.Offer;
import dolduk.lang.ir.Op;
import dolduk.lang.ir.Step;
import dolduk.lang.ir.Step.Action;
import dolduk.lang.ir.Term;
import dolduk.lang.ir.Type;
import dolduk.lang.ir.Variable;
import dolduk.lang.optimise.Body;
import dolduk.runtime.engine.Ending;
import dolduk.runtime.interpreter.node.AmountNode;
import dolduk.runtime.interpreter.node.Block;
import dolduk.runtime.interpreter.node.BoardNodes;
import dolduk.runtime.interpreter.node.Changes;
import dolduk.runtime.interpreter.node.DisplayItems;
import dolduk.runtime.interpreter.node.FamilyNode;
import dolduk.runtime.interpreter.node.GetSite;
import dolduk.runtime.interpreter.node.Node;
import dolduk.runtime.interpreter.node.NumberNode;
import dolduk.runtime.interpreter.node.NumberNode.Leaf;
import dolduk.runtime.interpreter.node.PointNode;
import dolduk.runtime.interpreter.node.SetNode;
import dolduk.runtime.interpreter.node.StepNode;
import dolduk.runtime.interpreter.node.StoreNode;
import dolduk.runtime.interpreter.node.TruthNode;
import dolduk.runtime.interpreter.node.Watched;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Builds the nodes for the steps (checked statements) of one procedure, or of the main statements. A {@code rif}
 * ("repeat if") runs its block for every value of its search letters, such as i in {@code ALL(p)i}, that meets its
 * condition.
 */
final class StepCompiler {

    private final TermCompiler terms;
    private final Map<Label, Integer> labels = new HashMap<>();
    private final List<Step> gets = new ArrayList<>();
    private final List<Integer> placesAfterGets = new ArrayList<>();
    private final List<GetSite> getSites = new ArrayList<>();
    private final Block block;
    private int frameSize;

    StepCompiler(TermCompiler terms, Body body) {
        this.terms = terms;
        this.frameSize = body.frameSize();
        this.block = block(body.steps());
        for (int i = 0; i < gets.size(); i++) {
            getSites.add(site(gets.get(i), placesAfterGets.get(i)));
        }
    }

    private GetSite site(Step get, int onPoint) {
        Offer offer = get.offer();
        List<Integer> onWords = offer.words().stream()
                .map(choice -> choice.label() == null ? onPoint : placeOf(choice.label()))
                .toList();
        Term among = get.among();
        return new GetSite(
                get,
                among == null ? null : terms.set(among),
                new GetSite.Places(onPoint, onWords, placeOf(offer.onPass()), placeOf(offer.onStuck())));
    }

    private int placeOf(@Nullable Label label) {
        return label == null ? GetSite.NONE : block.placeOf(numberOf(label));
    }

    Block block() {
        return block;
    }

    int frameSize() {
        return frameSize;
    }

    List<GetSite> getSites() {
        return getSites;
    }

    private int numberOf(Label label) {
        return Objects.requireNonNull(labels.get(label));
    }

    private Block block(List<Step> steps) {
        int firstLabel = labels.size() + 1;
        for (Step step : steps) {
            if (step.action() == Action.LABEL) {
                labels.put(step.label(), labels.size() + 1);
            }
        }
        int[] labelPlaces = new int[labels.size() + 1 - firstLabel];
        List<StepNode> nodes = new ArrayList<>();
        List<Block.Site> sites = new ArrayList<>();
        List<String> leadingIn = new ArrayList<>();
        for (int i = 0; i < steps.size(); i++) {
            Step step = steps.get(i);
            if (step.action() == Action.LABEL) {
                labelPlaces[numberOf(step.label()) - firstLabel] = nodes.size();
                leadingIn.add(step.label().name());
                if (!terms.isWatched()) {
                    continue;
                }
            }
            nodes.add(terms.isWatched() ? Watched.step(step, step(step)) : step(step));
            sites.add(new Block.Site(step.span(), List.copyOf(leadingIn)));
            leadingIn.clear();
            if (step.action() == Action.GET) {
                placesAfterGets.add(nodes.size());
            }
        }
        return new Block(nodes.toArray(new StepNode[0]), sites.toArray(new Block.Site[0]), firstLabel, labelPlaces);
    }

    private StepNode step(Step step) {
        return switch (step.action()) {
            case LABEL -> new StepNode.Signal(StepNode.NEXT);
            case GOTO -> new StepNode.Signal(numberOf(step.label()));
            case IF -> branch(step, searching(step, terms.truth(step.term(0))));
            case RIF -> repeat(step);
            case SUPPOSE -> new StepNode.Suppose(block(step.then()));
            case ASSIGN ->
                assign(step, step.term(0).type().isUnboxed() ? terms.number(step.term(0)) : terms.node(step.term(0)));
            case ADD -> add(step);
            case PUT -> put(terms.number(step.term(0)), terms.set(step.term(1)));
            case PLACE ->
                new BoardNodes.Place(
                        terms.number(step.term(0)), terms.object(step.term(1)), terms.set(step.term(2)), step.span());
            case CARRY -> new BoardNodes.Carry(terms.set(step.term(0)), terms.set(step.term(1)), step.span());
            case SET_AMOUNT, ADD_AMOUNT ->
                new AmountNode.Store(
                        terms.number(step.term(0)),
                        terms.amount(step.term(1)),
                        step.action() == Action.ADD_AMOUNT,
                        step.span());
            case SET_UP -> new BoardNodes.SetUp(step.term(0));
            case APPEND -> new Changes.Append(terms.node(step.term(0)), terms.store(step.term(1)));
            case DELETE -> delete(step.terms());
            case CHANGE -> new Changes.ChangeSides();
            case GET -> get(step);
            case AGREE -> new Changes.Agree(step.variable());
            case DISPLAY -> new Changes.Display(line(step), step.span());
            case CALL -> terms.call(step.term(0));
            case RETURN -> step.terms().isEmpty() ? new StepNode.Signal(StepNode.RETURN) : returning(step.term(0));
            case REFUSE -> new StepNode.Refuse(reason(step), step.span());
            case VOID -> new StepNode.Annul(line(step));
            case END -> finish(Ending.Kind.NO_RESULT, step);
            case WIN -> finish(step.terms().isEmpty() ? Ending.Kind.DRAW : Ending.Kind.WIN, step);
            case SCORE -> finish(Ending.Kind.SCORE, step);
        };
    }

    private TruthNode searching(Step step, TruthNode body) {
        TruthNode search = body;
        for (int i = step.letters().size() - 1; i >= 0; i--) {
            Binder binder = step.letters().get(i);
            search = terms.search(binder.letter(), binder.domain(), search, true, step.span());
        }
        return search;
    }

    private StepNode branch(Step step, TruthNode condition) {
        TruthNode decision = terms.isWatched() ? Watched.decision(step, condition) : condition;
        return new StepNode.If(
                decision.withoutNot(),
                decision.isNegated(),
                arm(step.then()),
                step.otherwise().isEmpty() ? null : arm(step.otherwise()));
    }

    /**
     * Compiles the "then" or "else" block of an {@code if}. Unless the nodes report to an observer, a lone statement is
     * not wrapped in a {@link Block}.
     */
    private StepNode arm(List<Step> steps) {
        boolean lone = !terms.isWatched() && steps.size() == 1 && steps.get(0).action() != Action.LABEL;
        return lone ? step(steps.get(0)) : block(steps);
    }

    private StepNode repeat(Step step) {
        StepNode branch = branch(step, terms.truth(step.term(0)));
        int[] slots = new int[step.letters().size()];
        boolean fixed = true;
        for (int i = 0; i < slots.length; i++) {
            slots[i] = step.letters().get(i).letter().slot();
            Term domain = step.letters().get(i).domain();
            // A loop through the points of a set computes that set again for each point. So it sees what the block
            // changes, and its values need not be listed in advance.
            fixed &= i == 0 || domain.op() == Op.COORDINATES || isFixed(domain);
        }
        if (fixed) {
            return new StepNode.Repeat(searching(step, new StepNode.Round(branch)));
        }
        StepNode.RepeatListed.Collector collector = new StepNode.RepeatListed.Collector(slots, frameSize++);
        return new StepNode.RepeatListed(collector, searching(step, collector), branch);
    }

    /** Tells whether the term keeps its value whatever the block of a {@code rif} does. */
    private static boolean isFixed(Term term) {
        boolean fixed = switch (term.op()) {
            case RANGE, CONSTANT, OPTION, ROWS, COLUMNS, PLUS, MINUS -> true;
            case VARIABLE -> term.variable().kind() == Variable.Kind.LETTER;
            default -> false;
        };
        return fixed && term.operands().stream().allMatch(StepCompiler::isFixed);
    }

    private static StepNode assign(Step step, Node value) {
        Variable variable = step.variable();
        if (variable.isOnBoard()) {
            return value instanceof NumberNode number
                    ? new AmountNode.Store(number, new AmountNode.Counter(variable.boardIndex()), false, step.span())
                    : new BoardNodes.SetLayer(variable.boardIndex(), (SetNode) value);
        }
        if (!variable.isGlobal()) {
            return new Changes.SetLocal(variable.slot(), value);
        }
        return value instanceof NumberNode number
                ? new Changes.SetGlobalNumber(variable.slot(), number)
                : new Changes.SetGlobalObject(variable.slot(), value);
    }

    /**
     * Compiles the statement {@code add E to V}, which adds a number or a set's points to a variable. The value is
     * computed before the variable is read, since a call in the value may change the variable.
     */
    private StepNode add(Step step) {
        Term old = Term.read(step.variable(), step.span());
        Node sum = old.type() == Type.SET
                ? new SetNode.Algebra(Op.UNION, terms.set(step.term(0)), terms.plainSet(old))
                : new NumberNode.Plus(terms.number(step.term(0)), terms.plainNumber(old), step.span());
        return assign(step, sum);
    }

    private static StepNode put(NumberNode content, SetNode points) {
        return points instanceof PointNode point
                ? new Changes.PutOne(content, point)
                : new Changes.Put(content, points);
    }

    private StepNode delete(List<Term> targets) {
        StoreNode[] registers = new StoreNode[targets.size()];
        FamilyNode[] members = new FamilyNode[targets.size()];
        for (int i = 0; i < registers.length; i++) {
            Term target = targets.get(i);
            Term family = target.withoutSubscript();
            registers[i] = terms.store(family.operand(0));
            members[i] = target.op() == Op.MEMBER
                    ? new FamilyNode.Only(terms.family(family), terms.number(target.operand(1)))
                    : terms.family(family);
        }
        return new Changes.Delete(registers, members);
    }

    private StepNode get(Step step) {
        gets.add(step);
        return new StepNode.Get(gets.size() - 1);
    }

    private DisplayItems line(Step step) {
        return new DisplayItems(step.terms(), terms.nodes(step.terms()));
    }

    /**
     * Only an observer is told why a move is refused, so nodes that report to no observer leave the reason out, unless
     * computing it could change something or fail.
     */
    private DisplayItems reason(Step refusal) {
        boolean needed = terms.isWatched() || !refusal.terms().stream().allMatch(Term::isHarmless);
        return needed ? line(refusal) : new DisplayItems(List.of(), new Node[0]);
    }

    private StepNode returning(Term value) {
        return value.type().isUnboxed()
                ? new StepNode.ReturnNumber(terms.number(value))
                : new StepNode.ReturnObject(terms.node(value));
    }

    private StepNode finish(Ending.Kind kind, Step step) {
        NumberNode zero = new Leaf(Leaf.Kind.CONSTANT, 0);
        return new StepNode.Finish(
                kind,
                step.terms().isEmpty() ? zero : terms.number(step.term(0)),
                step.terms().size() < 2 ? zero : terms.number(step.term(1)));
    }
}
