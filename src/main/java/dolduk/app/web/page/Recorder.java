package dolduk.app.web.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonElement;
import dolduk.app.report.GameText;
import dolduk.app.report.debug.TraceText;
import dolduk.board.Colour;
import dolduk.board.Diagram;
import dolduk.board.Move;
import dolduk.debug.explain.Explainer;
import dolduk.debug.explain.Explanation;
import dolduk.debug.trace.Reason;
import dolduk.debug.value.Snapshot;
import dolduk.diagnostic.TerminalText;
import dolduk.diagnostic.text.Language;
import dolduk.game.Game;
import dolduk.game.Program;
import dolduk.game.Readings;
import dolduk.game.Refusal;
import dolduk.game.Replay;
import dolduk.game.RunException;
import dolduk.game.Setup;
import dolduk.lang.ir.CheckedProgram;
import dolduk.lang.ir.Register;
import dolduk.lang.ir.Variable;
import dolduk.record.RecordEntry;
import dolduk.runtime.engine.Engine;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Plays one game under one program, and records each turn for the replay page. A turn is first run under an observer and undone, and then played normally, so that limits on observing never change a verdict. */
final class Recorder {
    /**
     * If a game has more turns than this, only the last ones are recorded, since any refusal, error or loop is at the
     * end.
     */
    static final int MOST_TURNS = 1000;

    /** Names one list of a register. A register is a pair of lists that the program fills, one for each colour. */
    record ListName(String name, String colour, boolean isTable) {}

    record Run(
            String name,
            BoardShape shape,
            SourceListing.Written listing,
            FlowChart.Drawing chart,
            List<ListName> lists,
            List<String> variables,
            List<Turn> turns,
            List<PageNote> notes) {}

    private final Program program;
    private final Setup setup;
    private final SetTable sets;
    private final ByteBudget budget;
    private final Memory memory;
    private final FlowChart chart;
    private final SourceListing listing;
    private final Map<Integer, String> comments;
    private final List<Turn> turns = new ArrayList<>();
    private int outputSeen;

    private Recorder(Program program, Setup setup, Map<Integer, String> comments, SetTable sets, ByteBudget budget) {
        this.comments = comments;
        this.program = program;
        this.setup = setup;
        this.sets = sets;
        this.budget = budget;
        this.memory = new Memory(sets, budget);
        this.listing = new SourceListing(program.rules().checked().sources());
        this.chart = new FlowChart(program.rules().checked(), listing);
    }

    /**
     * Records the game.
     *
     * @param runs how many recordings share the page
     */
    static Run record(
            Program program,
            Setup setup,
            List<RecordEntry> steps,
            Map<Integer, String> comments,
            SetTable sets,
            int runs) {
        Replay whole = new Replay(program, setup, steps).finish();
        int reached = whole.taken().size();
        int skipped = Math.max(0, reached - MOST_TURNS);
        Recorder recorder =
                new Recorder(program, setup, comments, sets, new ByteBudget((reached - skipped + 1) * runs));
        Replay replay = new Replay(program, setup, steps).upTo(skipped);
        if (skipped == 0) {
            recorder.start(replay);
        } else {
            recorder.outputSeen = replay.game().engine().outputLength();
        }
        while (replay.hasNext()) {
            recorder.next(replay);
        }
        List<PageNote> notes = new ArrayList<>();
        if (skipped > 0) {
            notes.add(PageNote.of("longGame", MOST_TURNS));
        }
        int unplayed = whole.movesLeft();
        if (unplayed > 0) {
            notes.add(PageNote.of("unplayed", unplayed));
        }
        if (recorder.chart.isTooLarge()) {
            notes.add(PageNote.of("noChart"));
        }
        return recorder.run(notes);
    }

    private void start(Replay replay) {
        Engine unstarted = setup.newEngine(program);
        TurnWatcher watcher = new TurnWatcher(unstarted, chart, listing);
        watcher.watch(observer -> unstarted.start(setup.first(), observer));
        Supplier<List<Reason>> why = why(watcher, () -> Explainer.explainStart(program, setup));
        Engine engine = replay.hasStarted() ? replay.game().engine() : unstarted;
        add(
                program.takesMoves() ? "start" : "position",
                null,
                watcher,
                replay,
                engine,
                rejection(replay, why, () -> program.start(setup)));
    }

    /**
     * Describes the refusal or error that has stopped the replay, in both languages. Returns null if there is none.
     *
     * @param retry repeats the failed turn, which is the only way to get its error message in the second language
     */
    private @Nullable JsonElement rejection(Replay replay, Supplier<List<Reason>> why, Runnable retry) {
        Refusal refusal = replay.refusal();
        RunException error = replay.error();
        if (refusal != null) {
            return Bilingual.of(() -> Rejection.of(refusal, rows(why), listing));
        }
        Language arose = Language.current();
        return error == null
                ? null
                : Bilingual.of(() -> Rejection.of(
                        (Language.current() == arose ? error : again(error, retry)).diagnostic(), rows(why), listing));
    }

    private static RunException again(RunException error, Runnable retry) {
        try {
            retry.run();
            return error;
        } catch (RunException worded) {
            return worded;
        }
    }

    private Map<String, Object> rows(Supplier<List<Reason>> why) {
        TraceText words = new TraceText(setup, program.rules().checked().source());
        return new ReasonRows(words, listing::line, sets::add).of(why.get());
    }

    private void next(Replay replay) {
        Game game = replay.game();
        Engine engine = game.engine();
        TurnWatcher watcher = new TurnWatcher(engine, chart, listing);
        if (!(replay.peek() instanceof RecordEntry.Play play)) {
            replay.next();
            add("setup", null, watcher, replay, engine, null);
            return;
        }
        Move move = play.move();
        watcher.watch(observer -> engine.play(move, observer));
        Supplier<List<Reason>> why = why(watcher, () -> Explainer.explain(game, move));
        replay.next();
        add("move", move, watcher, replay, engine, rejection(replay, why, () -> game.isLegal(move)));
    }

    /** Returns a supplier of the turn's explanation. The explanation is empty unless the watcher saw the turn refused or failing, so a turn that was too long to watch is never explained. */
    private static Supplier<List<Reason>> why(TurnWatcher watcher, Supplier<Explanation> explain) {
        return watcher.beforeRollback() == null ? List::of : () -> explain.get().reasons();
    }

    private void add(
            String kind,
            @Nullable Move move,
            TurnWatcher watcher,
            Replay replay,
            Engine engine,
            @Nullable JsonElement stop) {
        budget.nextTurn();
        List<PageNote> notes = new ArrayList<>();
        Snapshot atStop = stop == null ? null : watcher.beforeRollback();
        if (watcher.wasCutShort() && atStop == null) {
            notes.add(PageNote.of(stop == null ? "longTurn" : "longStoppedTurn"));
        }
        Map<String, Integer> marks = new LinkedHashMap<>();
        Diagram.signs(engine.position())
                .forEach((mark, points) -> marks.put(
                        TerminalText.printable(mark), sets.add(engine.geometry().setOf(points))));
        int accepted = replay.hasStarted() ? replay.game().moves() : 0;
        turns.add(new Turn(
                move != null && stop != null ? accepted + 1 : accepted,
                kind,
                move == null ? null : BoardScene.Played.of(move, engine.position()),
                move == null
                        ? ""
                        : PageText.clipped(
                                setup.coords().format(move, engine.position().size())),
                Bilingual.of(() -> stop == null ? GameText.headline(replay.game()) : ""),
                stop == null && !engine.isWaiting(),
                PageText.comment(comments.getOrDefault(replay.placeInRecord(), "")),
                sets.add(engine.position()),
                marks,
                Diagram.numberLines(engine.position(), engine.notation().coords()),
                Dressing.of(
                        program.look(),
                        engine.position(),
                        replay.hasStarted() ? replay.game().readings() : Readings.NONE),
                setup.result(engine.ending()).isPresent() ? AgreedPoints.of(engine.ending()) : null,
                watcher.trace(),
                memory.record(atStop == null ? Memory.snapshot(engine) : atStop, watcher.deletedMembers()),
                atStop != null,
                newOutput(engine, notes),
                stop,
                notes));
    }

    private List<String> newOutput(Engine engine, List<PageNote> notes) {
        List<String> lines = engine.output(outputSeen);
        outputSeen = engine.outputLength();
        budget.nextList();
        List<String> kept = lines.stream()
                .map(PageText::clipped)
                .takeWhile(line -> budget.affords(line.getBytes(UTF_8).length + "\"\",".length()))
                .toList();
        if (kept.size() < lines.size()) {
            notes.add(PageNote.of("longOutput", lines.size(), kept.size()));
        }
        return kept;
    }

    private Run run(List<PageNote> notes) {
        CheckedProgram checked = program.rules().checked();
        List<ListName> lists = new ArrayList<>();
        for (Register register : checked.symbols().registers()) {
            for (Colour colour : Colour.values()) {
                lists.add(new ListName(register.name(), colour.toString(), register.isTable()));
            }
        }
        return new Run(
                PageText.name(program),
                BoardShape.of(program, setup),
                listing.written(),
                chart.drawing(),
                lists,
                checked.symbols().globals().stream().map(Variable::name).toList(),
                turns,
                notes);
    }
}
