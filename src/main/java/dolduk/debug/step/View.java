package dolduk.debug.step;

import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.board.Position;
import dolduk.debug.trace.CallFrame;
import dolduk.debug.trace.ProcedureCall;
import dolduk.debug.trace.Section;
import dolduk.debug.trace.StopKind;
import dolduk.debug.trace.StopPoint;
import dolduk.debug.trigger.Location;
import dolduk.debug.value.Binding;
import dolduk.debug.value.Snapshot;
import dolduk.diagnostic.Source;
import dolduk.diagnostic.Span;
import dolduk.game.Counting;
import dolduk.game.Program;
import dolduk.game.Readings;
import dolduk.game.Result;
import dolduk.game.Setup;
import dolduk.lang.ir.CheckedProgram;
import dolduk.lang.ir.Option;
import dolduk.lang.ir.Scope;
import dolduk.lang.ir.Step;
import dolduk.lang.ir.Symbol;
import dolduk.lang.ir.Symbols;
import dolduk.record.GameRecord;
import dolduk.runtime.engine.Agreement;
import dolduk.runtime.engine.Ending;
import dolduk.runtime.engine.Engine;
import dolduk.runtime.engine.Inspector;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Gives read-only access to a debugger's current state.
 *
 * <p>A <em>register</em> is a pair of lists, one for each colour, that a rule program fills with sets or positions.
 */
public final class View {
    private final Cursor cursor;
    private final Timeline timeline;
    private final Engine engine;
    private final Inspector inspector;
    private final CheckedProgram checked;

    View(Cursor cursor) {
        this.cursor = cursor;
        this.timeline = cursor.timeline;
        this.engine = timeline.engine;
        this.inspector = timeline.inspector;
        this.checked = engine.rules().checked();
    }

    public Program program() {
        return timeline.program;
    }

    public Counting counting() {
        return timeline.setup.counting(engine.ending());
    }

    /**
     * Returns the points that the players agreed on at the end, such as dead stones, with the position at that moment.
     * Returns null unless the game ended at an {@code agree} statement, which asks for those points.
     */
    public @Nullable Agreement agreement() {
        Ending ending = engine.ending();
        return ending == null ? null : ending.agreement();
    }

    /**
     * Returns the setup from which to search the game tree. If the game is not over, the points that the record's
     * players agreed on at the end (such as dead stones) are left out, since a search reaches other endings.
     */
    public Setup setupForSearch() {
        return engine.isWaiting() ? timeline.setup.withAgreement(null) : timeline.setup;
    }

    public Setup setup() {
        return timeline.setup;
    }

    /** Returns the main program's text. */
    public Source source() {
        return checked.source();
    }

    /** Returns the text of the named file, as {@link Location#source} finds it. */
    public Source source(String file) {
        return Location.source(checked, file);
    }

    /** Returns the main program's text, followed by those of the programs that it uses. */
    public List<Source> sources() {
        return checked.sources();
    }

    public Position position() {
        return engine.position();
    }

    /**
     * Returns what the program asks a front end to show about the game, such as piece counts or a king in check. The
     * result is empty while a turn is paused.
     */
    public Readings readings() {
        return isInTurn() ? Readings.NONE : Readings.of(engine, timeline::captures);
    }

    /** Returns the words, such as {@code swap}, that the program accepts in a move. It leaves out {@code pass}. */
    public List<String> words() {
        return checked.words();
    }

    /** Returns the side to move, which programs call {@code p}. */
    public Colour side() {
        return engine.side();
    }

    /** Returns the number of the turn under way or, between turns, of the last turn. */
    public int turn() {
        return cursor.stop().turn();
    }

    public boolean isInTurn() {
        return cursor.live != null;
    }

    /** Returns the move under way, with its colour. It is null between turns and during the program's start. */
    public @Nullable Move move() {
        LiveTurn live = cursor.live;
        return live == null ? null : live.turn.id().move();
    }

    /** Returns the move under way or else the last one, with its colour. It is null if there is none. */
    public @Nullable Move latestMove() {
        if (isInTurn()) {
            return move();
        }
        List<Move> played = record().moves();
        return played.isEmpty() ? null : played.get(played.size() - 1);
    }

    /**
     * Identifies a moment in the debugged game. Two moments are equal if the debugger is paused at the same place in
     * both, and the user has changed nothing in between.
     */
    public record Moment(View of, @Nullable Object latestEvent, int stop, int edits) {}

    public Moment moment() {
        LiveTurn live = cursor.live;
        return live == null
                ? new Moment(this, timeline.past.peekLast(), -1, 0)
                : new Moment(this, live.turn, cursor.stop().index(), live.turn.edits.size());
    }

    public Optional<Result> result() {
        return timeline.setup.result(engine.ending());
    }

    /** Returns how the game ended, or null if it is not over. */
    public @Nullable Ending ending() {
        return engine.ending();
    }

    /** Returns every line that the program has displayed since it started. */
    public List<String> output() {
        return engine.output(0);
    }

    /** Returns the record of the game so far. */
    public GameRecord record() {
        return timeline.record();
    }

    /**
     * Tells whether a statement that the user typed changed something that a game record cannot hold, so that the
     * record might replay differently.
     */
    public boolean hasChanges() {
        return timeline.past.stream()
                .anyMatch(event -> event instanceof Event.Turn turn
                        ? !turn.edits.isEmpty()
                        : event instanceof Event.Statements change
                                && change.before().equals(change.after()));
    }

    public List<Move> queued() {
        List<Move> moves = new ArrayList<>();
        for (Event event : timeline.queue) {
            if (event instanceof Event.Turn turn && turn.move != null) {
                moves.add(turn.move);
            }
        }
        return moves;
    }

    /** Returns the selected frame, in which expressions that the user types are evaluated. */
    public Place place() {
        return place(cursor.frame());
    }

    /** Returns every frame, the innermost first. */
    public List<Place> frames() {
        List<Place> places = new ArrayList<>();
        for (CallFrame frame = cursor.stop().frame(); frame != null; frame = frame.caller()) {
            places.add(place(frame));
        }
        return places;
    }

    private Place place(CallFrame frame) {
        StopPoint stop = cursor.stop();
        StopKind kind = frame.depth() == stop.frame().depth() ? stop.kind() : StopKind.CALLING;
        Scope scope = frame.scope(checked.main());
        ProcedureCall call = frame.call();
        Span span = frame.latest() != null
                ? frame.latest().span()
                : call == null ? null : scope.procedure().span();
        return new Place(
                kind,
                frame.depth(),
                span,
                scope.pass(),
                call == null ? Section.under(labelAbove(span)) : Section.in(call),
                Binding.ofLetters(scope.letters(), inspector, frame.base()),
                frame.locals(inspector),
                frame.part(),
                kind == StopKind.RETURNING && call != null ? call.result() : null,
                stop.refusing());
    }

    private String labelAbove(@Nullable Span span) {
        String label = "";
        for (Step step : checked.main().body()) {
            if (span != null
                    && step.action() == Step.Action.LABEL
                    && step.span().start() <= span.start()) {
                label = step.label().name();
            }
        }
        return label;
    }

    /**
     * Returns the board, the side to move, the registers and the globals. A global that the user added while debugging
     * is left out until it is set.
     */
    public Snapshot state() {
        Snapshot all = Snapshot.of(engine, timeline.compiler.symbols()).copy(Integer.MAX_VALUE);
        int ofProgram = checked.symbols().globals().size();
        List<Binding> globals = all.globals().stream()
                .filter(global -> global.variable().slot() < ofProgram || !global.hasInitialValue())
                .toList();
        return new Snapshot(all.board(), all.side(), all.registers(), globals);
    }

    public List<Option> options() {
        return checked.symbols().options();
    }

    /** Returns the location of each label and procedure, by name. */
    public Map<String, Span> landmarks() {
        Map<String, Span> lines = new LinkedHashMap<>();
        checked.landmarks().forEach((name, landmark) -> lines.put(name, landmark.span()));
        return lines;
    }

    /**
     * Returns the options, variables, registers and procedures that a typed expression can use here, each with its
     * declaration.
     */
    public Map<String, Span> names() {
        Symbols symbols = timeline.compiler.symbols();
        Map<String, Span> names = new LinkedHashMap<>();
        for (List<? extends Symbol> kind : List.of(
                cursor.scope().procedure().variables(),
                symbols.options(),
                symbols.globals(),
                symbols.registers(),
                symbols.procedures())) {
            kind.forEach(symbol -> names.putIfAbsent(symbol.name().replaceFirst("\\(.*", ""), symbol.span()));
        }
        return names;
    }

    /** Returns the text of each declaration and procedure that was typed at the prompt, in the order that a program needs. */
    public List<String> declarations() {
        return timeline.compiler.declarations();
    }
}
