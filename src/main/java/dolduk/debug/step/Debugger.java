package dolduk.debug.step;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.board.Position;
import dolduk.debug.explain.Explanation;
import dolduk.debug.prompt.AnswerCollector;
import dolduk.debug.prompt.CompiledEntry;
import dolduk.debug.prompt.Reply;
import dolduk.debug.step.Event.Turn;
import dolduk.debug.trace.CallFrame;
import dolduk.debug.trace.ChangeTracker;
import dolduk.debug.trace.Jump;
import dolduk.debug.trace.StopKind;
import dolduk.debug.trace.StopPoint;
import dolduk.debug.trigger.NumberedTrigger;
import dolduk.debug.trigger.TriggerSpec;
import dolduk.debug.trigger.Triggers;
import dolduk.debug.value.Change;
import dolduk.diagnostic.Diagnostics;
import dolduk.diagnostic.Source;
import dolduk.diagnostic.UserError;
import dolduk.game.Counting;
import dolduk.game.Program;
import dolduk.game.Replay;
import dolduk.game.Session;
import dolduk.game.Setup;
import dolduk.game.WrittenMoves;
import dolduk.lang.syntax.Parser;
import dolduk.record.RecordEntry;
import dolduk.runtime.engine.DeepThread;
import dolduk.runtime.engine.Engine;
import dolduk.runtime.engine.MoveCursor;
import dolduk.runtime.engine.RunError;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Debugs one game under one program. The game can be run forwards or backwards to any stop (a place where it can pause,
 * such as a statement). There the user can inspect or change it by typing at the debugger's prompt. Moves that are
 * still to be played wait in a queue. Only {@link #interrupt} may be called from another thread. A request that cannot
 * be met throws {@link UserError} and changes nothing.
 */
public final class Debugger {
    final Cursor cursor;
    private final Timeline timeline;
    private final Engine engine;
    private final View view;
    private @Nullable TraceSink trace;

    /** Queues the program's start and then the session's record. Nothing runs yet. */
    public Debugger(Session session) {
        this(session.program(), session.setup(), session.steps());
    }

    /** Queues the program's start and then these entries of a game record. Nothing runs yet. */
    public Debugger(Program program, Setup setup, List<RecordEntry> steps) {
        this.timeline = new Timeline(program, setup, steps);
        this.engine = timeline.engine;
        this.cursor = new Cursor(timeline);
        this.view = new View(cursor);
    }

    public View view() {
        return view;
    }

    /** Makes the request under way pause or fail as soon as it safely can. Any thread may call this. */
    public void interrupt() {
        cursor.interruption.set(true);
    }

    private <T> T request(Supplier<T> work) {
        cursor.interruption.set(false);
        try {
            return DeepThread.call(work);
        } catch (RunError error) {
            throw UserError.of(List.of(error.diagnostic()));
        } finally {
            // If an exception escaped from a turn, the turn is rolled back and its move is queued
            // again.
            LiveTurn live = cursor.live;
            if (live != null && live.stop == null) {
                cursor.leave();
                timeline.queue.push(live.turn.afresh());
            }
        }
    }

    public Pause run(StepMode mode) {
        return run(mode, 1);
    }

    /**
     * Steps forwards {@code times} times in the given mode, unless something else, such as a breakpoint, pauses the run
     * first.
     */
    public Pause run(StepMode mode, long times) {
        return request(() -> new ForwardRun(cursor, trace).go(mode, times));
    }

    /**
     * Continues with an extra breakpoint that lasts for this run only. If it is hit, it is reported under the number
     * {@link Triggers#DESTINATION}.
     */
    public Pause runTo(TriggerSpec.Break destination) {
        try {
            return request(() -> {
                cursor.triggers.setDestination(destination);
                return new ForwardRun(cursor, trace).go(StepMode.CONTINUE, 1);
            });
        } finally {
            cursor.triggers.remove(Triggers.DESTINATION);
        }
    }

    /** Plays all that is queued, and stops before a move that is refused or fails. */
    public Pause playQueued() {
        return request(() -> new ForwardRun(cursor, trace).play(null));
    }

    /** Finishes the turn under way, then plays these moves ahead of the queued ones. */
    public Pause play(List<Move> moves) {
        return request(() -> {
            List<Turn> turns = offer(moves);
            return new ForwardRun(cursor, trace).play(turns.get(turns.size() - 1));
        });
    }

    /** Queues the moves as {@link #play} does, but pauses as the first move's turn begins. */
    public Pause stepInto(List<Move> moves) {
        return request(() -> {
            Turn first = offer(moves).get(0);
            return new ForwardRun(cursor, trace).enter(first);
        });
    }

    /** Puts these moves ahead of the queued ones, for the next run to play. A refused or failed turn is rolled back first. */
    public void queue(List<Move> moves) {
        request(() -> offer(moves));
    }

    private List<Turn> offer(List<Move> moves) {
        StopPoint stop = cursor.stop();
        if (stop.kind() == StopKind.OVER) {
            throw new UserError(tr("the game is over"), tr("undo takes back a move, and reset starts again"));
        }
        if (!timeline.hasStarted() && (cursor.live == null || stop.isVerdict())) {
            throw new UserError(
                    tr("the program has not reached its first get"), tr("continue runs it, and shows what stops it"));
        }
        if (stop.isVerdict()) {
            new ForwardRun(cursor, null).go(StepMode.TURN, 1);
        }
        return timeline.offer(moves);
    }

    public Pause back(long steps) {
        return request(() -> new BackwardRun(cursor).back(steps));
    }

    /** Runs backwards to the latest breakpoint or watch, or else to the start. */
    public Pause rewind() {
        return request(() -> new BackwardRun(cursor).rewind());
    }

    /** Takes back the last move, or the one under way. */
    public Pause undo() {
        return request(() -> new BackwardRun(cursor).undo());
    }

    /**
     * Scores the finished game again, with these as the points that the players agree on, such as dead stones. They
     * replace any that were given before.
     */
    public void agree(List<Point> points) {
        // The points are first tried in a separate game, so that the debugged game is untouched if the program refuses
        // them.
        Replay replay =
                new Replay(timeline.program, timeline.setup, timeline.record().steps()).finish();
        if (cursor.stop().kind() != StopKind.OVER
                || !replay.hasStarted()
                || !replay.game().takesAgreement()) {
            throw new UserError(tr("there is nothing to agree on: the game has not ended at an agree statement"), "");
        }
        replay.game().agreeOn(points);
        request(() -> {
            timeline.agreeAs(replay.game().setup());
            return points;
        });
    }

    /**
     * Selects the call frame in which typed expressions are evaluated, by moving that many calls outwards from the
     * selected frame. A negative number moves inwards.
     */
    public void up(int frames) {
        int outermost = cursor.stop().frame().depth();
        if (cursor.framesUp == (frames > 0 ? outermost : 0)) {
            throw new UserError(
                    frames > 0 ? tr("this is the outermost frame") : tr("this is the innermost frame"),
                    tr("where lists them"));
        }
        cursor.framesUp = Math.max(0, Math.min(outermost, cursor.framesUp + frames));
    }

    /** Selects for the prompt the frame that is {@code framesUp} calls out from the innermost. The frame must exist. */
    public void lookAt(int framesUp) {
        cursor.framesUp = framesUp;
    }

    /** Sets a breakpoint or a watch. */
    public NumberedTrigger addTrigger(TriggerSpec spec) {
        return addTrigger(spec, false);
    }

    /** Sets a breakpoint or a watch. If it is {@code temporary}, it is removed as soon as it has paused a run. */
    public NumberedTrigger addTrigger(TriggerSpec spec, boolean temporary) {
        return request(() -> cursor.triggers.add(spec, cursor.scope(), temporary));
    }

    public void enableTrigger(int number, boolean enabled) {
        cursor.triggers.setEnabled(number, enabled);
    }

    /** Returns the breakpoints and watches, in the order of their numbers. */
    public List<NumberedTrigger> triggers() {
        return cursor.triggers.list();
    }

    public void removeTrigger(int number) {
        cursor.triggers.remove(number);
    }

    /** Reports each jump of a forward run as it happens; null turns that off. */
    public void trace(@Nullable Consumer<Jump> sink) {
        trace = sink == null ? null : new TraceSink(sink, null);
    }

    /** Reports each jump, and before it the lines that the program has displayed. A {@link Pause} does not repeat those lines. */
    public void trace(Consumer<Jump> sink, Consumer<List<String>> output) {
        trace = new TraceSink(sink, output);
    }

    /**
     * Lists up to a thousand jumps of the turn under way. Between turns, it lists the jumps of the turn that was just
     * refused if there is one, and otherwise those of the last turn played.
     */
    public List<Jump> jumps() {
        return request(() -> {
            if (cursor.live != null) {
                return List.copyOf(cursor.live.jumps);
            }
            if (cursor.rolledBack != null) {
                return jumpsOf(cursor.rolledBack);
            }
            return timeline.hasStarted() ? timeline.visit(engine.turn(), this::jumpsOf) : List.of();
        });
    }

    private List<Jump> jumpsOf(Turn turn) {
        LiveTurn run = new LiveTurn(timeline, turn);
        cursor.interruption.during(() -> run.resume(stop -> false));
        if (run.accepted) {
            engine.undo();
        }
        return List.copyOf(run.jumps);
    }

    /** Explains a move without playing it. During a turn, the move is tried in place of that turn's move. */
    public Explanation why(Move move) {
        return request(() -> cursor.betweenTurns(() -> {
            requireStarted();
            return explain(new Turn(move, true));
        }));
    }

    /** Explains the move with this number, where 0 is the program's start. It may be a move that was played, or the next move if that was refused or is queued. */
    public Explanation why(int number) {
        LiveTurn live = cursor.live;
        if (live != null && live.turn.number == number) {
            return request(() -> cursor.betweenTurns(() -> explain(live.turn)));
        }
        if (live == null && number == engine.turn() + 1 && timeline.hasStarted()) {
            Explanation refused = cursor.lastRefusal;
            if (cursor.rolledBack != null || (refused != null && refused.number() == number)) {
                return why();
            } else if (timeline.queue.peek() instanceof Turn next) {
                return request(() -> explain(next));
            }
        }
        if (number > view.turn() || !timeline.hasStarted()) {
            throw new UserError(tr("move {0} has not been played", number), tr("the game is at move {0}", view.turn()));
        }
        return request(() -> cursor.betweenTurns(() -> timeline.visit(number, this::explain)));
    }

    /** Explains the turn under way if there is one, or else the last refusal, or else the last move. */
    public Explanation why() {
        Turn failed = cursor.rolledBack;
        if (cursor.live == null && failed != null) {
            return request(() -> explain(failed));
        }
        return cursor.live == null && cursor.lastRefusal != null ? cursor.lastRefusal : why(view.turn());
    }

    private Explanation explain(Turn turn) {
        return cursor.interruption.during(() -> timeline.explain(turn));
    }

    private void requireStarted() {
        if (!timeline.program.takesMoves()) {
            throw new UserError(
                    tr("{0} judges a position, and takes no moves", timeline.program.name()),
                    tr("why alone explains its run"));
        }
        if (!timeline.hasStarted()) {
            throw new UserError(tr("the program has not reached its first get"), tr("turn runs it that far"));
        }
    }

    /**
     * Lists the legal moves in the order of {@link MoveCursor#compare}. During a turn, it lists the moves that were
     * legal before the turn began.
     *
     * @throws MoveFailed if trying one meets a run-time error
     */
    public List<Move> legal() {
        return request(() -> cursor.betweenTurns(() -> cursor.interruption.during(() -> {
            requireStarted();
            return legalMoves();
        })));
    }

    /**
     * Expands moves that were typed in a short form, such as {@code Nf3}. During a turn, they are read in the position
     * after that turn's move or, if that move is illegal, in the position before it.
     */
    public List<Move> spellOut(List<RecordEntry> typed) {
        if (!timeline.hasStarted() || !WrittenMoves.areNeededFor(typed)) {
            return RecordEntry.moves(typed);
        }
        Move underWay = view.move();
        return request(() -> cursor.betweenTurns(() -> new WrittenMoves(engine).spellOutAfter(underWay, typed)));
    }

    private List<Move> legalMoves() {
        MoveCursor moves = engine.moves();
        try {
            return moves.toList();
        } catch (RunError error) {
            throw new MoveFailed(moves.move(), error);
        }
    }

    /** Tells whether the line starts a procedure, whose statements are still to come. */
    public boolean isHeader(String line) {
        return DeepThread.call(() -> timeline.compiler.isHeader(line, cursor.scope()));
    }

    /** Tells whether {@link #enter} would find no error in the text. Nothing is run. */
    public boolean accepts(String text) {
        try {
            DeepThread.call(() -> timeline.compiler.prepare(text, cursor.scope()));
            return true;
        } catch (UserError mistake) {
            return false;
        }
    }

    /** Tells whether the text stops inside a block or a condition. */
    public static boolean isUnfinished(String text) {
        return DeepThread.call(
                () -> Parser.parse(new Source("", text), new Diagnostics()).unfinished());
    }

    /** Evaluates an expression, and then undoes any changes made by the procedures that it calls. */
    public Reply evaluate(String expression) {
        return request(() -> answer(timeline.compiler.prepareQuery(expression, cursor.scope())));
    }

    /** Evaluates an expression, or runs statements and declarations, in the selected frame. */
    public Reply enter(String text) {
        return request(() -> {
            CompiledEntry ready = timeline.compiler.prepare(text, cursor.scope());
            return ready.entry().queries().isEmpty() ? execute(ready) : answer(ready);
        });
    }

    private Reply answer(CompiledEntry ready) {
        int from = engine.outputLength();
        AnswerCollector answer = new AnswerCollector(engine, timeline.inspector, ready.entry());
        ready.code().run(cursor.frame().base(), false, cursor.interruption, answer);
        List<String> output = engine.output(from);
        engine.undo();
        return new Reply(ready.warnings(), output, answer.answer(), List.of(), List.of());
    }

    Reply execute(CompiledEntry ready) {
        CallFrame frame = cursor.frame();
        int from = engine.outputLength();
        Position board = engine.position();
        ChangeTracker before = new ChangeTracker(engine, ready.entry().symbols(), frame);
        ready.code().run(frame.base(), true, cursor.interruption, (query, value) -> {});
        timeline.compiler.accept(ready);
        List<String> output = engine.output(from);
        List<Change> changes = before.changes(frame);
        if (changes.isEmpty()) {
            engine.undo();
        } else if (cursor.live != null) {
            engine.merge();
            cursor.live.turn.edits.add(new Event.Edit(ready, cursor.stop().index(), frame.depth()));
        } else {
            timeline.past.add(new Event.Statements(ready, board, engine.position()));
            cursor.rolledBack = null;
        }
        return new Reply(ready.warnings(), output, null, changes, ready.entry().declared());
    }

    /** Copies another debugger's breakpoints, watches and declarations into this one, which must have none yet. Returns notes on those that moved or no longer apply. */
    public List<ReloadNote> adopt(Debugger old) {
        return request(() -> {
            List<ReloadNote> notes = new ArrayList<>();
            for (String lost : timeline.compiler.adopt(old.timeline.compiler)) {
                notes.add(new ReloadNote.Dropped(lost));
            }
            cursor.triggers.adopt(old.cursor.triggers, cursor.scope());
            List<NumberedTrigger> before = old.triggers();
            List<NumberedTrigger> after = triggers();
            for (int i = 0; i < before.size(); i++) {
                TriggerSpec was = before.get(i).spec();
                if (after.get(i).problem() != null || !after.get(i).spec().equals(was)) {
                    notes.add(new ReloadNote.Rebound(was, after.get(i)));
                }
            }
            trace = old.trace;
            return notes;
        });
    }

    /**
     * Replays another debugger's game in this debugger, which must not have run yet. The notes name the first move on
     * which the two programs differ.
     */
    public List<ReloadNote> replay(Debugger old) {
        return request(() -> {
            if (old.timeline.setup.agreement() != null && old.view.counting() != Counting.UNKNOWN) {
                timeline.agreeAs(old.timeline.setup);
            }
            return new Rerun(old.cursor, this).run();
        });
    }
}
