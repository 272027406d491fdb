package dolduk.debug.explain;

import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.board.Position;
import dolduk.debug.trace.BlockExits;
import dolduk.debug.trace.CallFrame;
import dolduk.debug.trace.ChangeTracker;
import dolduk.debug.trace.Decision;
import dolduk.debug.trace.ProcedureCall;
import dolduk.debug.trace.Reason;
import dolduk.debug.trace.Section;
import dolduk.debug.trace.TurnFollower;
import dolduk.debug.trace.Turns;
import dolduk.debug.value.Change;
import dolduk.game.Game;
import dolduk.game.Program;
import dolduk.game.Refusal;
import dolduk.game.RefusalTrail;
import dolduk.game.Replay;
import dolduk.game.Setup;
import dolduk.lang.ir.Step;
import dolduk.lang.ir.Term;
import dolduk.record.RecordEntry;
import dolduk.runtime.engine.DeepThread;
import dolduk.runtime.engine.Engine;
import dolduk.runtime.engine.Inspector;
import dolduk.runtime.engine.RunError;
import dolduk.runtime.engine.Verdict;
import dolduk.runtime.engine.Wanted;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Explains why a move is accepted or refused (its verdict), by running its turn under an observer and then undoing the
 * turn.
 */
public final class Explainer implements TurnFollower.Listener {
    /**
     * Once a turn has made this many procedure calls, reasons are kept only for calls made directly by the main
     * statements (those outside any procedure).
     */
    private static final int CALLS_KEPT = 20_000;

    private final Engine engine;

    private final BlockExits exits = new BlockExits();
    private final RefusalTrail trail;
    /** Holds one collector for each active call frame, starting with that of the main statements. */
    private final List<ReasonCollector> frames = new ArrayList<>();

    /** Holds the active calls, outermost first. */
    private final List<ProcedureCall> underWay = new ArrayList<>();

    private final GetReasons gets;

    private Position board;
    private List<Point> wanted = List.of();
    private int calls;

    /**
     * Holds the error from a trial run of the turn, if that run exceeded the interpreter's step limit or was
     * interrupted.
     */
    private final @Nullable RunError overrun;

    private int steps;

    private Explainer(Engine engine, @Nullable Move move, @Nullable RunError overrun) {
        this.overrun = overrun;
        this.trail = new RefusalTrail(engine, move);
        this.engine = engine;

        this.board = engine.position();
        frames.add(new ReasonCollector(engine));
        this.gets = new GetReasons(engine, move, frames.get(0));
    }

    /** Explains the last move among these entries, or the program's start if they have none. */
    public static Explanation explainLast(Program program, Setup setup, List<RecordEntry> entries) {
        for (int last = entries.size() - 1; last >= 0; last--) {
            if (entries.get(last) instanceof RecordEntry.Play play) {
                return explain(
                        new Replay(program, setup, entries.subList(0, last))
                                .finish()
                                .game(),
                        play.move());
            }
        }
        return explainStart(program, setup);
    }

    /** Explains a move, and leaves the game as it was. */
    public static Explanation explain(Game game, Move move) {
        return explain(game.engine(), game.engine().inspector(), game.setup(), move, null);
    }

    /** Plays the moves, and returns an explanation of each. */
    public static List<Explanation> playAll(Game game, List<Move> moves) {
        List<Explanation> all = new ArrayList<>();
        for (Move move : moves) {
            all.add(explain(game, move));
            game.play(move);
        }
        return all;
    }

    /**
     * Explains turn 0, which runs from the program's start until it first asks for a move with {@code get}, or else to
     * its end.
     */
    public static Explanation explainStart(Program program, Setup setup) {
        Engine engine = setup.newEngine(program);
        return explain(engine, engine.inspector(), setup, null, null);
    }

    /**
     * Explains the engine's next turn, which is turn 0 if {@code move} is null.
     *
     * @param editor a listener that may change the state while the turn runs, or null
     */
    public static Explanation explain(
            Engine engine,
            Inspector inspector,
            Setup setup,
            @Nullable Move move,
            TurnFollower.@Nullable Listener editor) {
        RunError overrun = editor == null ? overrun(engine, setup, move) : null;
        Explainer explainer = new Explainer(engine, move, overrun);
        TurnFollower follower = editor == null
                ? new TurnFollower(inspector, explainer)
                : new TurnFollower(inspector, explainer, editor);
        int number = engine.numberOf(move);
        Colour colour = engine.mover(move);
        Position before = engine.position();
        Verdict verdict = Verdict.REFUSED;
        RunError error = null;
        CallFrame main = CallFrame.main(null);
        ChangeTracker start = new ChangeTracker(engine, engine.rules().checked().symbols(), main);
        List<Change> recorded = List.of();
        try {
            Supplier<Verdict> turn = () -> Turns.take(engine, setup, move, follower);
            boolean knownToEnd = editor == null && overrun == null;
            verdict = knownToEnd ? engine.withoutStepLimit(turn) : DeepThread.call(turn);
        } catch (RunError failure) {
            error = failure;
        }
        if (verdict == Verdict.ACCEPTED) {
            explainer.noteBoard();
            recorded = start.changes(main).stream()
                    .filter(change -> change.subject() == Change.Subject.REGISTER)
                    .toList();
            engine.undo();
        }
        Refusal refusal = explainer.trail.refusal(verdict, number, colour);
        boolean refused = error == null && verdict != Verdict.ACCEPTED;
        return new Explanation(
                number,
                colour,
                move,
                refused ? refusal : null,
                error,
                refusal.path(),
                explainer.reasons(refused),
                explainer.wanted,
                explainer.board,
                !explainer.board.equals(before),
                recorded,
                setup,
                engine.rules().checked().source());
    }

    private static @Nullable RunError overrun(Engine engine, Setup setup, @Nullable Move move) {
        try {
            Turns.rehearse(engine, setup, move, null);
            return null;
        } catch (RunError error) {
            return error.wasCutOff() ? error : null;
        }
    }

    private List<Reason> reasons(boolean refused) {
        List<Reason> all = new ArrayList<>();
        for (int depth = 0; depth < frames.size(); depth++) {
            ReasonCollector frame = frames.get(depth);
            frame.markDeciding();
            for (Reason reason : frame.list(refused)) {
                all.add(depth == 0 ? reason : reason.in(Section.in(underWay.get(depth - 1))));
            }
        }
        return List.copyOf(all);
    }

    @Override
    public void before(CallFrame frame, Step step) {
        if (overrun != null && ++steps > Turns.ENDLESS_TURN_STEPS) {
            throw overrun;
        }
        trail.before(step);
        if (step.action() == Step.Action.LABEL) {
            frames.get(frame.depth()).reached(step.label());
        }
    }

    @Override
    public void decided(CallFrame frame, Decision decision) {
        frames.get(frame.depth()).decided(decision, exits.passedOver(decision));
    }

    @Override
    public void after(CallFrame frame, CallFrame.Running finished) {
        frames.get(frame.depth()).finished(finished);
    }

    @Override
    public void called(CallFrame frame, ProcedureCall call) {
        frames.add(new ReasonCollector(engine));
        underWay.add(call);
    }

    @Override
    public void returning(CallFrame frame, ProcedureCall call) {
        ReasonCollector reasons = frames.remove(frame.depth());
        underWay.remove(frame.depth() - 1);
        if (++calls <= CALLS_KEPT || frame.depth() == 1) {
            call.keepReasons(() -> reasons.list(false));
        }
    }

    @Override
    public void receiving(CallFrame frame, CallFrame.Running get) {
        gets.receiving();
    }

    @Override
    public void offering(Term term, @Nullable Object value) {
        gets.offering(term, value);
    }

    @Override
    public void received(CallFrame frame, CallFrame.Running get) {
        gets.received(get);
    }

    @Override
    public void stuck(CallFrame frame, Step get) {
        gets.stuck(get);
    }

    @Override
    public void wanting(CallFrame frame, Wanted instead) {
        trail.wanting(instead);
        gets.wanting(frame.innermost(), instead);
        wanted = instead.parts().stream()
                .filter(Point.class::isInstance)
                .map(Point.class::cast)
                .toList();
    }

    @Override
    public void refusing(CallFrame frame, Verdict verdict, String reason) {
        trail.refusing(verdict, reason);
        noteBoard();
    }

    @Override
    public void failing(CallFrame frame, RunError error) {
        if (overrun == null) {
            frames.get(frame.depth()).failedIn(frame.computing());
            if (frame.depth() > 0) {
                frames.get(0).failedIn(frame.at(0).computing());
            }
        }
        noteBoard();
    }

    private void noteBoard() {
        board = engine.position();
    }
}
