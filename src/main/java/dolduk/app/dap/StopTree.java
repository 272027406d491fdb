package dolduk.app.dap;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.report.debug.TraceText;
import dolduk.app.report.debug.ValueText;
import dolduk.board.Colour;
import dolduk.board.Diagram;
import dolduk.board.Position;
import dolduk.debug.step.Place;
import dolduk.debug.step.View;
import dolduk.debug.value.Binding;
import dolduk.debug.value.Member;
import dolduk.debug.value.RegisterContents;
import dolduk.debug.value.Snapshot;
import dolduk.diagnostic.Plural;
import dolduk.diagnostic.Span;
import dolduk.diagnostic.UserError;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.eclipse.lsp4j.debug.Scope;
import org.eclipse.lsp4j.debug.StackFrame;
import org.eclipse.lsp4j.debug.StackTraceArguments;
import org.eclipse.lsp4j.debug.StackTraceResponse;
import org.eclipse.lsp4j.debug.Variable;
import org.eclipse.lsp4j.debug.VariablesArguments;
import org.jspecify.annotations.Nullable;

/**
 * Builds the frames, scopes and variables that the client shows while the debugger is stopped at one place. A frame's
 * id is its depth plus one.
 */
final class StopTree {
    private final View view;
    private final ClientPlaces places;
    private final ValueText values;
    /** The innermost frame comes first. */
    private final List<Place> frames;

    /** These are the nodes that the client can expand. A variables reference is an index into this list, counting from 1. */
    private final List<Branch> branches = new ArrayList<>();

    /**
     * A node that can be expanded. Its children are created on request, since a list that the rule program fills may be
     * long.
     */
    private record Branch(int frameId, int size, IntFunction<Variable> child) {}

    /** Extends the protocol's variable with the points of a set, numbered as in {@link BoardState}. */
    static final class Shown extends Variable {
        @Nullable
        List<Integer> points;
    }

    StopTree(View view, ClientPlaces places) {
        this.view = view;
        this.places = places;
        this.values = new ValueText(view.setup());
        this.frames = view.frames();
    }

    StackTraceResponse stackTrace(StackTraceArguments request, String heading) {
        StackTraceResponse response = new StackTraceResponse();
        response.setTotalFrames(frames.size());
        response.setStackFrames(page(frames.size(), request.getStartFrame(), request.getLevels())
                .mapToObj(at -> frame(frames.get(at), heading))
                .toArray(StackFrame[]::new));
        return response;
    }

    private static IntStream page(int size, @Nullable Integer start, @Nullable Integer count) {
        return IntStream.range(start == null ? 0 : Math.max(0, start), size)
                .limit(count == null || count <= 0 ? size : count);
    }

    private StackFrame frame(Place place, String heading) {
        StackFrame frame = new StackFrame();
        frame.setId(place.depth() + 1);
        Span span = place.span();
        frame.setName(span == null ? heading : new TraceText(view.setup(), view.source()).frame(place.within()));
        if (span != null) {
            frame.setSource(places.source(span.source()));
            frame.setLine(places.line(span.line()));
            frame.setColumn(places.column(span.source(), span.start()));
            frame.setEndLine(places.line(span.source().lineAt(span.end())));
            frame.setEndColumn(places.column(span.source(), span.end()));
        }
        return frame;
    }

    /** Returns how many calls out from the innermost a frame is. A null id means the innermost frame. */
    int framesUp(@Nullable Integer frameId) {
        if (frameId != null && (frameId < 1 || frameId > frames.size())) {
            throw new UserError(tr("there is no frame {0} at this stop", frameId), "");
        }
        return frameId == null ? 0 : frames.size() - frameId;
    }

    /** Returns a frame's scopes, leaving out the empty ones. */
    Scope[] scopes(int frameId) {
        Place place = frames.get(framesUp(frameId));
        Snapshot state = view.state();
        List<Scope> scopes = new ArrayList<>();
        addScope(
                scopes,
                tr("Letters"),
                frameId,
                place.letters().stream().map(this::letter).toList());
        addScope(scopes, tr("Locals"), frameId, locals(place));
        addScope(scopes, tr("Variables"), frameId, globals(state));
        addScope(
                scopes,
                tr("Registers"),
                frameId,
                state.registers().stream().map(this::register).toList());
        addScope(scopes, tr("Board"), frameId, board());
        return scopes.toArray(Scope[]::new);
    }

    private void addScope(List<Scope> scopes, String name, int frameId, List<Variable> variables) {
        if (!variables.isEmpty()) {
            Scope scope = new Scope();
            scope.setName(name);
            scope.setVariablesReference(open(new Branch(frameId, variables.size(), variables::get)));
            scopes.add(scope);
        }
    }

    private int open(Branch branch) {
        branches.add(branch);
        return branches.size();
    }

    private Branch branch(int reference) {
        if (reference < 1 || reference > branches.size()) {
            throw new UserError(tr("there are no variables {0} at this stop", reference), "");
        }
        return branches.get(reference - 1);
    }

    Variable[] variables(VariablesArguments request) {
        Branch branch = branch(request.getVariablesReference());
        return page(branch.size, request.getStart(), request.getCount())
                .mapToObj(branch.child)
                .toArray(Variable[]::new);
    }

    int frameOf(int reference) {
        return branch(reference).frameId;
    }

    /** Returns the expression that evaluates the named child of a node, or null if there is none. */
    @Nullable
    String expressionOf(int reference, String name) {
        Branch branch = branch(reference);
        return IntStream.range(0, branch.size)
                .mapToObj(branch.child)
                .filter(child -> child.getName().equals(name))
                .findFirst()
                .map(Variable::getEvaluateName)
                .orElse(null);
    }

    private Variable letter(Binding letter) {
        Object member = letter.member();
        if (member == null) {
            return variable(letter);
        }
        Variable variable = variable(letter.variable().name(), letter.variable().name(), member);
        variable.setValue(letter.value() + " " + variable.getValue());
        return variable;
    }

    private List<Variable> locals(Place place) {
        List<Variable> locals =
                new ArrayList<>(place.locals().stream().map(this::variable).toList());
        if (place.returned() != null) {
            locals.add(variable(tr("(returns)"), null, place.returned()));
        }
        return locals;
    }

    private List<Variable> globals(Snapshot state) {
        List<Variable> all = new ArrayList<>();
        all.add(variable("p", "p", state.side()));
        all.add(variable("q", "q", state.side().opposite()));
        all.add(variable("TURN", "TURN", (long) view.turn()));
        state.globals().forEach(global -> all.add(variable(global)));
        view.program().options().forEach((name, value) -> all.add(plain(name, name, value)));
        return all;
    }

    private Variable register(RegisterContents contents) {
        String name = contents.expression();
        Variable register = plain(name, name, Plural.of(contents.size(), "member"));
        if (contents.size() > 0) {
            register.setIndexedVariables(contents.size());
            register.setVariablesReference(open(new Branch(1, contents.size(), at -> {
                Member member = contents.members().get(at);
                return variable(ValueText.number(member), null, member.value());
            })));
        }
        return register;
    }

    private List<Variable> board() {
        Position position = view.position();
        List<Variable> all = new ArrayList<>(rows(position));
        for (Colour colour : List.of(Colour.BLACK, Colour.WHITE)) {
            all.add(variable(colour.toString(), "ALL(" + colour + ")", position.holding(Position.code(colour))));
        }
        return all;
    }

    /** Returns a variable for each line of the board's diagram. Their names have equal width, so that the lines stay aligned. */
    private List<Variable> rows(Position position) {
        List<String> lines = Diagram.lines(position, view.setup().coords(), List.of());
        int digits = String.valueOf(lines.size() - 1).length();
        return IntStream.range(0, lines.size())
                .<Variable>mapToObj(
                        at -> plain(String.format(Locale.ROOT, "%0" + digits + "d", at), null, "│" + lines.get(at)))
                .toList();
    }

    private Variable variable(Binding binding) {
        return variable(binding.variable().name(), binding.variable().name(), binding.value());
    }

    private Variable variable(String name, @Nullable String expression, Object value) {
        Shown variable = plain(name, expression, values.line(value));
        if (value instanceof long[] set) {
            variable.points = NamedSet.places(set, view.position());
        } else if (value instanceof Position position) {
            List<Variable> rows = rows(position);
            variable.setVariablesReference(open(new Branch(1, rows.size(), rows::get)));
        }
        return variable;
    }

    private static Shown plain(String name, @Nullable String expression, String value) {
        Shown variable = new Shown();
        variable.setName(name);
        variable.setEvaluateName(expression);
        variable.setValue(value);
        return variable;
    }
}
