package dolduk.debug.step;

import dolduk.board.Move;
import dolduk.debug.explain.Explainer;
import dolduk.debug.explain.Explanation;
import dolduk.debug.prompt.CompiledEntry;
import dolduk.debug.prompt.PromptCompiler;
import dolduk.debug.step.Event.Turn;
import dolduk.debug.trace.CallFrame;
import dolduk.debug.trace.ChangeTracker;
import dolduk.debug.trace.TurnFollower;
import dolduk.debug.trace.Turns;
import dolduk.debug.value.Difference;
import dolduk.game.Captures;
import dolduk.game.Program;
import dolduk.game.Replay;
import dolduk.game.Setup;
import dolduk.game.TurnOutcome;
import dolduk.record.GameRecord;
import dolduk.record.RecordEntry;
import dolduk.runtime.engine.Engine;
import dolduk.runtime.engine.Inspector;
import dolduk.runtime.engine.Observer;
import dolduk.runtime.engine.Verdict;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The debugger's engine, with its past and its queued events. This class cannot be built on {@code Game}, because its
 * events also include the program's start and statements that the user types. Each past event has one checkpoint in the
 * engine.
 *
 * <p>The <em>agreed points</em> are those that the players name when a game ends, such as the dead stones in Go.
 */
final class Timeline {
    final Program program;
    /** This field is reassigned only to change the agreed points. */
    Setup setup;

    final Engine engine;
    final Inspector inspector;
    final PromptCompiler compiler;
    /** The events that have happened, oldest first. */
    final Deque<Event> past = new ArrayDeque<>();
    /** The events to come, next first. A turn that is under way is neither here nor in the past. */
    final Deque<Event> queue = new ArrayDeque<>();

    /** Queues the program's start, followed by the game record's moves and setup stones. */
    Timeline(Program program, Setup setup, List<RecordEntry> steps) {
        this.program = program;
        this.setup = setup.on(program);
        this.engine = setup.newEngine(program);
        this.inspector = engine.inspector();
        this.compiler = new PromptCompiler(engine, inspector, setup);
        queue.add(new Turn(null, false));
        for (RecordEntry step : Replay.withPasses(program, setup, steps)) {
            queue.add(
                    step instanceof RecordEntry.Play play
                            ? new Turn(play.move(), false)
                            : new Event.Stones((RecordEntry.Setup) step));
        }
    }

    boolean hasStarted() {
        return past.stream().anyMatch(Turn.class::isInstance);
    }

    ChangeTracker trackChanges(CallFrame frame) {
        return new ChangeTracker(engine, compiler.symbols(), frame);
    }

    Verdict take(Turn turn, @Nullable Observer observer) {
        note(turn);
        return Turns.take(engine, setup, turn.move, observer);
    }

    private void note(Turn turn) {
        turn.colour = engine.mover(turn.move);
        turn.number = engine.numberOf(turn.move);
        turn.before = engine.position();
    }

    /** Records a turn that the engine has just accepted, and lays the setup stones that follow it. */
    void accepted(Turn turn) {
        List<String> displayed = program.takesMoves() ? List.of() : engine.output(0);
        turn.outcome = TurnOutcome.of(engine, displayed);
        if (program.look().countsCaptures() && turn.move != null && turn.before != null) {
            turn.captures = Captures.of(turn.before, turn.move.by(turn.colour), engine.position());
        }
        past.add(turn);
        layStones();
    }

    /**
     * Returns the stones captured in all past turns. They are counted only if the program asks, in a {@code look}
     * declaration, for captures to be shown.
     */
    Captures captures() {
        Captures all = Captures.NONE;
        for (Event event : past) {
            all = event instanceof Turn turn ? all.plus(turn.captures) : all;
        }
        return all;
    }

    void layStones() {
        while (engine.isWaiting() && queue.peek() instanceof Event.Stones) {
            redo(queue.remove());
        }
    }

    /** Takes the next turn off the queue, or returns null if no queued turn can begin. */
    @Nullable
    Turn nextTurn() {
        layStones();
        if (queue.peek() instanceof Turn turn && (turn.move == null || engine.isWaiting())) {
            queue.remove();
            return turn;
        }
        return null;
    }

    /** Puts typed moves at the front of the queue, replacing earlier typed moves. If a typed move is the record's next move, the queued turn is used and no new one is added. */
    List<Turn> offer(List<Move> moves) {
        forgetTyped();
        List<Turn> turns = new ArrayList<>();
        for (Move move : moves) {
            boolean next = queue.peek() instanceof Turn turn && turn.move != null && move.names(turn.move);
            turns.add(next ? (Turn) queue.remove() : new Turn(move, true));
        }
        for (int i = turns.size() - 1; i >= 0; i--) {
            queue.push(turns.get(i));
        }
        return turns;
    }

    void forgetTyped() {
        queue.removeIf(event -> event instanceof Turn turn && turn.typed);
    }

    /** Takes back the latest event and returns it, or returns null if there is none. */
    @Nullable
    Event takeBack() {
        if (!past.isEmpty()) {
            engine.undo();
        }
        return past.pollLast();
    }

    /**
     * Runs again the statements that the user once typed at this point of the game, and leaves a checkpoint in the
     * engine.
     */
    void repeat(CompiledEntry ready, int frame) {
        ready.code().run(frame, true, () -> false, (query, value) -> {});
    }

    private void redo(Event event) {
        if (event instanceof Turn turn) {
            take(turn, turn.edits.isEmpty() ? null : new TurnFollower(inspector, editor(turn)));
        } else if (event instanceof Event.Statements change) {
            repeat(change.ready(), 0);
        } else if (event instanceof Event.Stones stones) {
            engine.mark();
            Replay.setUp(engine, stones.setup());
        }
        past.add(event);
    }

    private Stepper editor(Turn turn) {
        return new Stepper(this, turn, stop -> {});
    }

    /**
     * Explains how a turn would end, including the effect of any statements that the user typed while it was paused.
     * Call this only between turns.
     */
    Explanation explain(Turn turn) {
        return Explainer.explain(engine, inspector, setup, turn.move, turn.edits.isEmpty() ? null : editor(turn));
    }

    /**
     * Rewinds to just before the accepted turn with this number, calls the given function, and restores the game. Call
     * this only between turns.
     */
    <T> T visit(int number, Function<Turn, T> look) {
        Deque<Event> undone = new ArrayDeque<>();
        try {
            while (true) {
                undone.push(Objects.requireNonNull(takeBack()));
                if (undone.peek() instanceof Turn turn && turn.number == number) {
                    return look.apply(turn);
                }
            }
        } finally {
            undone.forEach(this::redo);
        }
    }

    /** Returns the accepted moves. Stones that were placed by typed statements between turns become setup stones. */
    GameRecord record() {
        List<RecordEntry> steps = new ArrayList<>();
        for (Event event : past) {
            if (event instanceof Turn turn && turn.move != null) {
                steps.add(new RecordEntry.Play(turn.move.by(turn.colour)));
            } else if (event instanceof Event.Stones stones) {
                steps.add(stones.setup());
            } else if (event instanceof Event.Statements change
                    && !change.before().isIdenticalTo(change.after())) {
                Difference.Stones set = Difference.Stones.between(change.before(), change.after());
                steps.add(new RecordEntry.Setup(set.black(), set.white(), set.emptied())
                        .completed(change.before(), change.after()));
            }
        }
        return setup.record(steps, engine.ending());
    }

    /** Copies the agreed dead stones from another setup. If the game is over, its last turn runs again with them. */
    void agreeAs(Setup other) {
        setup = setup.withAgreementOf(other);
        engine.setAgreement(setup.agreement());
        if (hasStarted() && !engine.isWaiting()) {
            Turn last = visit(engine.turn(), turn -> turn);
            last.outcome = TurnOutcome.of(engine, program.takesMoves() ? List.of() : engine.output(0));
        }
    }
}
