package dolduk.app.shell;

import static dolduk.diagnostic.TerminalText.printable;
import static dolduk.diagnostic.text.Messages.tr;
import static dolduk.diagnostic.text.Messages.trc;

import dolduk.app.report.CountText;
import dolduk.app.report.MoveText;
import dolduk.app.report.debug.ExplanationRenderer;
import dolduk.app.report.debug.NoteText;
import dolduk.app.report.debug.StateText;
import dolduk.app.report.debug.TraceText;
import dolduk.app.report.debug.ValueText;
import dolduk.board.Diagram;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.debug.explain.Explanation;
import dolduk.debug.prompt.Reply;
import dolduk.debug.step.Pause;
import dolduk.debug.step.Place;
import dolduk.debug.step.View;
import dolduk.debug.trace.Decision;
import dolduk.debug.value.Binding;
import dolduk.debug.value.Change;
import dolduk.diagnostic.Diagnostic;
import dolduk.diagnostic.Plural;
import dolduk.diagnostic.Renderer;
import dolduk.diagnostic.Source;
import dolduk.diagnostic.Span;
import dolduk.diagnostic.TerminalText;
import dolduk.diagnostic.TextStyle;
import dolduk.diagnostic.UserError;
import dolduk.game.Refusal;
import dolduk.runtime.engine.Agreement;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Prints the debugger's state and replies on the shell's output. */
final class Screen {
    private static final int CHANGES_SHOWN = 8;
    private static final int FRAMES_SHOWN = 24;

    private final Host host;
    private final TextStyle style;
    private final Workspace workspace;

    Screen(Host host, Workspace workspace) {
        this.host = host;
        this.style = host.style();
        this.workspace = workspace;
    }

    private View view() {
        return workspace.view();
    }

    TraceText traceText() {
        return new TraceText(view().setup(), view().source());
    }

    private List<String> worded(List<Binding> bindings) {
        return bindings.stream().map(new ValueText(view().setup())::binding).toList();
    }

    void say(String line) {
        host.print(printable(line));
    }

    void say(List<String> lines) {
        lines.forEach(this::say);
    }

    void hint(String line) {
        host.print(style.faint(printable(line)));
    }

    /** Prints a hint on the error stream, so that it does not mix with a script's output. */
    void aside(String line) {
        host.tell(style.faint(printable(line)));
    }

    void note(String line) {
        host.print(style.yellow(printable(line)));
    }

    void mistake(UserError mistake) {
        mistake.problems().forEach(problem -> host.tell(Renderer.render(problem, style)));
    }

    void diagnostic(Diagnostic diagnostic) {
        host.tell(Renderer.render(diagnostic, style));
    }

    void board(List<Point> marked) {
        Diagram.lines(view().position(), view().setup().coords(), marked).forEach(host::print);
    }

    void state() {
        say(new StateText(view().setup()).state(view()));
    }

    void reply(Reply reply) {
        StateText text = new StateText(view().setup());
        reply.warnings().forEach(this::diagnostic);
        say(reply.output());
        say(text.answer(reply));
        text.effects(reply).forEach(effect -> hint("  " + effect));
        if (!reply.points().isEmpty()) {
            board(reply.points());
        }
    }

    /** Prints what happened during a run, and then where the program stands. */
    void pause(Pause pause) {
        happened(pause);
        List<Change> changes = pause.unwatchedChanges();
        ValueText values = new ValueText(view().setup());
        changes.stream()
                .limit(CHANGES_SHOWN)
                .forEach(change -> host.print("  " + style.green(printable(values.change(change)))));
        if (changes.size() > CHANGES_SHOWN) {
            hint("  " + tr("… and {0} more changes; regs shows the state", changes.size() - CHANGES_SHOWN));
        }
        Decision decision = pause.decision();
        if (decision != null) {
            hint("  " + traceText().decision(decision));
        }
        place(view().place());
    }

    /** Prints a run's output, its refusal or error, and its notes. */
    void happened(Pause pause) {
        say(pause.output());
        Explanation explanation = pause.refusal();
        if (explanation != null) {
            refusal(explanation);
        }
        Diagnostic error = pause.error();
        if (error != null) {
            diagnostic(error);
            if (!view().isInTurn()) {
                hint(tr("The turn has been rolled back; back steps into it."));
            }
        }
        NoteText text = new NoteText(view().setup(), view().source());
        pause.notes().forEach(note -> note(text.of(note)));
    }

    private void refusal(Explanation explanation) {
        ExplanationRenderer.verdict(explanation).lines().forEach(line -> host.print(style.red(printable(line))));
        Refusal refusal = explanation.refusal();
        Span place = refusal == null ? null : refusal.place();
        if (place != null) {
            List<String> path = explanation.path();
            String line = place.lineSeenFrom(view().source());
            hint("  "
                    + (path.isEmpty() || path.size() > 12
                            ? tr("{0}; why explains it, back steps into it", line)
                            : tr(
                                    "{0}, through {1}; why explains it, back steps into it",
                                    line, String.join(" → ", path))));
        }
    }

    void place(Place place) {
        host.print(style.bold(printable(heading(place))));
        Span span = place.span();
        if (span == null || (!workspace.hasProgram() && !view().isInTurn())) {
            return;
        }
        nameIfUsed(span.source());
        String line = span.source().line(span.line());
        boolean first = line.substring(0, span.start() - span.source().lineStart(span.line()))
                .isBlank();
        host.print(first ? numbered(span.source(), span.line(), " ") : Renderer.underline(span, style));
        List<Binding> bound = new ArrayList<>(place.letters());
        bound.addAll(place.locals());
        if (!bound.isEmpty()) {
            host.print("       " + style.cyan(printable(String.join(", ", worded(bound)))));
        }
    }

    String heading(Place place) {
        if (!view().isInTurn()) {
            return standing();
        }
        Move move = view().move();
        List<String> parts = new ArrayList<>();
        parts.add(
                move == null
                        ? tr("turn {0}", view().turn())
                        : tr(
                                "turn {0} ({1} {2})",
                                view().turn(),
                                Objects.requireNonNull(move.colour()).worded(),
                                name(move)));
        String within = traceText().section(place.within());
        if (!within.isEmpty()) {
            parts.add(trc("section", "in {0}", within));
        }
        if (place.depth() > 1) {
            parts.add(tr("{0} calls deep", place.depth()));
        }
        if (place.pass() > 0) {
            parts.add(tr("pass {0} of 2 (p/q is {1})", place.pass(), place.pass() == 1 ? "p" : "q"));
        }
        String event = event(place);
        return String.join(", ", parts) + (event.isEmpty() ? "" : ": " + event);
    }

    /**
     * Describes the event at which the debugger has paused, such as a refusal or a return. The text is empty if a
     * statement is simply about to run.
     */
    private String event(Place place) {
        ValueText values = new ValueText(view().setup());
        String returned = place.returned() == null ? "" : values.brief(place.returned());
        return switch (place.kind()) {
            case NO_VALUE -> tr("this rif has no value to try");
            case RECEIVING -> tr("given {0}", values.part(Objects.requireNonNull(place.part())));
            case STUCK -> tr("stuck, as {0} has no legal move", view().side().worded());
            case RETURNING -> returned.isEmpty() ? tr("returning") : tr("returning {0}", returned);
            case REFUSED ->
                tr("refused: {0}", Objects.requireNonNull(place.refusing()).reason());
            case FAILED -> trc("turn", "failed");
            default -> "";
        };
    }

    String name(Move move) {
        return MoveText.point(move, view().setup());
    }

    /** Describes how the game stands between turns. */
    String standing() {
        String moves = Plural.of(view().turn(), "move");
        List<Move> queued = view().queued();
        String next = queued.isEmpty() ? "" : "; " + tr("{0} queued, {1} next", queued.size(), name(queued.get(0)));
        return switch (view().place().kind()) {
            case WAITING -> tr("after {0}, {1} to play", moves, view().side().worded()) + next;
            case OVER ->
                (view().program().takesMoves() ? tr("the game is over after {0}", moves) : tr("the program has ended"))
                        + view().result().map(result -> ": " + result).orElse("")
                        + counting();
            default -> tr("the program has not started");
        };
    }

    /** Says which points the players agreed on, such as dead stones, if the game ended by asking for them. */
    private String counting() {
        Agreement agreed = view().agreement();
        if (agreed == null) {
            return "";
        }
        return "; "
                + switch (view().counting()) {
                    case UNKNOWN -> tr("it is not counted until agree names the dead stones");
                    case UNMARKED -> tr("no stone was marked dead (agree marks them)");
                    case AGREED, NOT_ASKED -> CountText.agreed(agreed.points(), agreed.board(), view().setup());
                };
    }

    void where() {
        List<Place> frames = view().frames();
        int selected = view().place().depth();
        host.print(style.bold(printable(heading(frames.get(0)))));
        for (int i = 0; i < frames.size(); i++) {
            Place frame = frames.get(i);
            Span span = frame.span();
            if (i >= FRAMES_SHOWN && frame.depth() > 0 && frame.depth() != selected) {
                if (i == FRAMES_SHOWN) {
                    hint("  " + tr("… and further calls"));
                }
            } else if (span != null) {
                String title = traceText().frame(frame.within());
                String letters = worded(frame.letters()).stream()
                        .map(letter -> ", " + letter)
                        .collect(Collectors.joining());
                say((frame.depth() == selected ? "→ #" : "  #") + i + " " + title + ", "
                        + span.lineSeenFrom(view().source()) + letters + ": "
                        + span.source().line(span.line()).strip());
            }
        }
    }

    void list(Source source, int from, int to) {
        nameIfUsed(source);
        @Nullable Span here = view().place().span();
        for (int line = Math.max(1, from); line <= Math.min(to, source.lastLine()); line++) {
            host.print(numbered(
                    source, line, here != null && here.source().equals(source) && here.line() == line ? "→" : " "));
        }
    }

    /** Prints a heading with the file's name, unless it is the main program's file. */
    private void nameIfUsed(Source source) {
        if (!source.equals(view().source())) {
            hint("  " + trc("file", "in {0}", source.name()) + ":");
        }
    }

    private String numbered(Source source, int line, String mark) {
        String number = String.valueOf(line);
        return (mark + style.faint(TerminalText.rightAligned(number, 3) + " |") + " " + printable(source.line(line)))
                .stripTrailing();
    }
}
