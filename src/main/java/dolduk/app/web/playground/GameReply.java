package dolduk.app.web.playground;

import dolduk.app.report.GameText;
import dolduk.app.report.Json;
import dolduk.app.report.MoveText;
import dolduk.app.report.debug.NoteText;
import dolduk.app.report.debug.StateText;
import dolduk.app.report.debug.TraceText;
import dolduk.app.report.debug.ValueText;
import dolduk.app.web.page.AgreedPoints;
import dolduk.app.web.page.BoardScene;
import dolduk.app.web.page.BoardShape;
import dolduk.app.web.page.PageText;
import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.board.Position;
import dolduk.board.Size;
import dolduk.debug.explain.Explanation;
import dolduk.debug.prompt.Reply;
import dolduk.debug.step.MoveFailed;
import dolduk.debug.step.Pause;
import dolduk.debug.step.Place;
import dolduk.debug.step.View;
import dolduk.debug.trace.StopKind;
import dolduk.debug.value.Binding;
import dolduk.debug.value.Member;
import dolduk.debug.value.RegisterContents;
import dolduk.debug.value.Snapshot;
import dolduk.diagnostic.Span;
import dolduk.game.Counting;
import dolduk.game.MoveNames;
import dolduk.game.Program;
import dolduk.game.Refusal;
import dolduk.game.Result;
import dolduk.game.Setup;
import dolduk.lang.ir.Step;
import dolduk.lang.ir.Type;
import dolduk.runtime.engine.Ending;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds the replies that describe a game to the page. {@code protocol.js} defines their types. */
final class GameReply {
    private static final int LINES_OF_OUTPUT = 200;
    private static final int MEMBERS_LISTED = 24;
    private static final int JUMPS_LISTED = 60;
    private static final int FRAMES_LISTED = 12;

    private final OpenGame game;
    private final View view;
    private final Setup setup;
    private final Size size;
    private final ValueText values;
    private final TraceText trace;

    GameReply(OpenGame game) {
        this.game = game;
        this.view = game.view();
        this.setup = view.setup();
        this.size = setup.position().size();
        this.values = new ValueText(setup);
        this.trace = new TraceText(setup, view.source());
    }

    /** Returns the board and the options, which stay the same until the program or its settings change. */
    Json rules() {
        Program program = game.program();
        Map<String, String> texts = new LinkedHashMap<>();
        view.sources().stream().skip(1).forEach(source -> texts.put(source.name(), source.text()));
        List<Json> options = view.options().stream()
                .map(option -> new Json()
                        .put("name", option.name())
                        .put("value", program.options().get(option.name()))
                        .put("usual", program.defaultOf(option))
                        .put("choices", option.type() == Type.TRUTH ? List.of("true", "false") : option.choices()))
                .toList();
        return new Json()
                .put("shape", Places.of(BoardShape.of(program, setup)))
                .put("declared", program.rules().checked().shape())
                .put("board", program.shape())
                .put("takesMoves", program.takesMoves())
                .put(
                        "scores",
                        program.rules().checked().steps().stream().anyMatch(step -> step.action() == Step.Action.SCORE))
                .put("komi", setup.komi())
                .put(
                        "pairedFrom",
                        MoveNames.areNumberedInPairs(program) ? (setup.first() == Colour.WHITE ? 0 : 1) : null)
                .put("options", options)
                .put("used", texts);
    }

    Json state() {
        Pause pause = game.pause();
        Explanation why =
                pause.error() != null && !view.isInTurn() ? game.debugger().why() : pause.refusal();
        NoteText notes = new NoteText(setup, view.source());
        return new Json()
                .put("scene", Places.of(BoardScene.of(view)))
                .put("side", view.side())
                .put("stop", view.place().kind().name().toLowerCase(Locale.ROOT))
                .put("inTurn", view.isInTurn())
                .put(
                        "result",
                        view.result()
                                .map(result -> GameText.announcement(
                                        result, game.program().look()::name))
                                .orElse(null))
                .put("winner", view.result().map(Result::winner).orElse(null))
                .put("count", count())
                .put("score", score())
                .put("output", last(view.output(), LINES_OF_OUTPUT))
                .put("record", Work.text(game.line(), game.program()))
                .put("moves", game.names())
                .put("at", game.at())
                .put("why", why == null ? null : WhyReply.of(why, game.program().look()))
                .put("notes", pause.notes().stream().map(notes::of).toList())
                .put(
                        "breakpoints",
                        game.breakpoints().stream()
                                .map(line -> new Json().put("file", line.file()).put("line", line.number()))
                                .toList());
    }

    /**
     * Returns the final count of territory, as the {@code Count} of {@code protocol.js}. Returns null unless the game
     * ended at an {@code agree} statement, which asks the players to name points such as dead stones.
     */
    private @Nullable Json count() {
        Ending ending = view.ending();
        AgreedPoints agreed = AgreedPoints.of(ending);
        if (ending == null || agreed == null) {
            return null;
        }
        return new Json()
                .put("agreement", new Json().put("points", agreed.points()).put("territory", agreed.territory()))
                .put("isAgreed", setup.counting(ending) == Counting.AGREED);
    }

    private @Nullable Json score() {
        Ending ending = view.ending();
        return ending == null || ending.kind() != Ending.Kind.SCORE
                ? null
                : new Json().put("black", ending.black()).put("white", ending.white());
    }

    /** Returns the legal moves or, if trying one meets a run-time error, that move and the error. */
    Json legal() {
        if (!game.program().takesMoves() || view.place().kind() != StopKind.WAITING) {
            return new Json().put("moves", List.of());
        }
        try {
            return new Json()
                    .put(
                            "moves",
                            game.debugger().legal().stream()
                                    .map(move -> BoardShape.parts(move, size))
                                    .toList());
        } catch (MoveFailed failed) {
            return new Json()
                    .put("failed", MoveText.point(failed.move(), setup))
                    .put("problem", Places.of(failed.error().diagnostic()));
        }
    }

    /**
     * Returns the debugger's state: the current statement, the calls and jumps that led to it, and the variables and
     * registers (the program's stored lists).
     */
    Json machine() {
        Place place = view.place();
        Pause pause = game.pause();
        List<String> latest = new ArrayList<>();
        if (view.isInTurn()) {
            last(pause.changes(), MEMBERS_LISTED).forEach(change -> latest.add(values.change(change)));
        }
        if (pause.decision() != null) {
            latest.add(trace.decision(pause.decision()));
        }
        if (place.refusing() != null) {
            latest.add(place.refusing().reason());
        }
        if (pause.error() != null) {
            latest.add(pause.error().message());
        }
        Span span = place.span();
        Snapshot state = view.state();
        Stream<Binding> variables =
                Stream.of(place.letters(), place.locals(), state.globals()).flatMap(List::stream);
        return new Json()
                .put("place", Places.of(span))
                .put(
                        "line",
                        span == null
                                ? ""
                                : PageText.clipped(
                                        span.source().line(span.line()).strip()))
                .put("latest", latest)
                .put(
                        "frames",
                        view.frames().stream()
                                .limit(FRAMES_LISTED)
                                .map(frame -> located(trace.frame(frame.within()), frame.span()))
                                .toList())
                .put(
                        "jumps",
                        last(game.debugger().jumps(), JUMPS_LISTED).stream()
                                .map(jump -> located(trace.jump(jump), jump.from()))
                                .toList())
                .put(
                        "variables",
                        variables
                                .map(each -> shown(values.binding(each), each.value()))
                                .toList())
                .put("registers", state.registers().stream().map(this::register).toList());
    }

    private static Json located(String text, @Nullable Span span) {
        return new Json().put("text", text).put("place", Places.of(span));
    }

    private Json register(RegisterContents contents) {
        List<Member> listed = last(contents.members(), MEMBERS_LISTED);
        return new Json()
                .put("name", contents.expression())
                .put("earlier", contents.size() - listed.size())
                .put(
                        "members",
                        listed.stream()
                                .map(member -> shown(
                                        member.value() instanceof Position
                                                ? ValueText.number(member)
                                                : values.member(member),
                                        member.value()))
                                .toList());
    }

    /** Returns a value's text, with its points if it is a set, and its stones if it is a position. */
    private Json shown(String text, Object value) {
        List<Point> points =
                value instanceof long[] set ? view.position().geometry().points(set) : List.of();
        return new Json()
                .put("text", text)
                .put("points", BoardShape.places(points, size))
                .put("scene", value instanceof Position board ? Places.of(BoardScene.of(view, board, null)) : null);
    }

    /**
     * Returns the board as it stands partway through a move, when only {@code start} has been entered (such as the
     * square of the piece that is to move). The game itself does not change.
     */
    Json preview(Move start) {
        Explanation tried = game.debugger().why(start);
        Refusal stopped = tried.refusal();
        return new Json()
                .put("scene", Places.of(BoardScene.of(view, tried.board(), stopped == null ? null : stopped.prompt())));
    }

    Json evaluate(String expression) {
        Reply reply = game.debugger().evaluate(expression);
        List<String> lines = new ArrayList<>(last(reply.output(), LINES_OF_OUTPUT));
        lines.addAll(new StateText(setup).answer(reply));
        return new Json().put("lines", lines).put("points", BoardShape.places(reply.points(), size));
    }

    private static <T> List<T> last(List<T> items, int most) {
        return items.subList(Math.max(0, items.size() - most), items.size());
    }
}
