package dolduk.app.web.playground;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.report.MoveText;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.debug.step.Debugger;
import dolduk.debug.step.Pause;
import dolduk.debug.step.StepMode;
import dolduk.debug.step.View;
import dolduk.debug.trace.StopKind;
import dolduk.debug.trigger.Location;
import dolduk.debug.trigger.TriggerSpec;
import dolduk.diagnostic.UserError;
import dolduk.game.Game;
import dolduk.game.MoveNames;
import dolduk.game.Program;
import dolduk.game.Session;
import dolduk.record.GameRecord;
import dolduk.record.RecordEntry;
import dolduk.search.StartingPoint;
import dolduk.search.play.DeadStones;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Holds the game on the page's board. Its "line" is the whole sequence of moves, including any that were undone. The
 * board shows the position after some of them, and the later moves are kept for a redo.
 */
final class OpenGame {
    /** The session holds the whole line. The debugger is given only the moves that are on the board. */
    private Session session;

    private Debugger debugger;
    private Pause pause;

    /**
     * A program that only judges a position takes no moves, so the line's moves are placed as stones. This counts how
     * many have been placed.
     */
    private int laid;

    /** Naming the moves replays the game, so the names are cached. The cache is valid for these record entries. */
    private List<RecordEntry> named = List.of();

    private List<String> names = List.of();
    private List<Location.Line> breakpoints = List.of();

    OpenGame(Session session, int at) {
        this.session = session;
        this.laid = Math.min(at, line().moves().size());
        this.debugger = new Debugger(session.upTo(at));
        this.pause = debugger.playQueued();
    }

    Program program() {
        return session.program();
    }

    Debugger debugger() {
        return debugger;
    }

    View view() {
        return debugger.view();
    }

    /** Returns what happened during the latest request. */
    Pause pause() {
        return pause;
    }

    GameRecord line() {
        return session.record();
    }

    /** Returns how many of the line's moves have been played to reach the position on the board. */
    int at() {
        return program().takesMoves() ? view().record().moves().size() : laid;
    }

    /** Returns the name of each move of the line, in the game's own notation. */
    List<String> names() {
        if (!line().steps().equals(named)) {
            named = line().steps();
            names = program().takesMoves()
                    ? MoveNames.ofAll(program(), session.setup(), named, MoveNames::of)
                    : MoveText.points(line().moves(), session.setup());
        }
        return names;
    }

    void goTo(int moves) {
        int wanted = Math.max(0, Math.min(moves, line().moves().size()));
        debugger = new Debugger(session.upTo(wanted));
        laid = wanted;
        pause = debugger.playQueued();
        setBreakpoints(breakpoints);
    }

    /** Plays a move. If {@code stepwise} is true, the debugger pauses at the start of the move's turn. */
    void play(Move move, boolean stepwise) {
        if (!program().takesMoves()) {
            session = session.with(
                    line().withSteps(session.upTo(laid).record().steps()).then(List.of(move)));
            goTo(laid + 1);
            return;
        }
        if (view().place().kind() == StopKind.OVER) {
            // The debugger would report this too, but its hint names shell commands that the page
            // lacks.
            throw new UserError(tr("the game is over"), "");
        }
        if (view().isInTurn() || !view().queued().isEmpty()) {
            goTo(at());
        }
        pause = stepwise ? debugger.stepInto(List.of(move)) : debugger.play(List.of(move));
        follow();
    }

    /** Runs the debugger forwards. Between turns, it goes on into the line's next move. */
    void step(StepMode mode) {
        List<Move> moves = line().moves();
        if (program().takesMoves()
                && view().place().kind() == StopKind.WAITING
                && view().queued().isEmpty()
                && at() < moves.size()) {
            List<Move> next = moves.subList(at(), at() + 1);
            pause = mode == StepMode.TURN ? debugger.play(next) : debugger.stepInto(next);
        } else {
            pause = debugger.run(mode);
        }
        follow();
    }

    /**
     * Scores the finished game again, and shows its final position.
     *
     * @param point a point to add to, or remove from, the points that the players agree on at the end (such as dead
     * stones); or null to confirm those points as they are
     */
    void agree(@Nullable Point point) {
        Game ended = session.with(line()).game();
        if (point != null) {
            ended.toggle(point);
        }
        keepAgreed(ended);
    }

    /** Scores the finished game again, without the stones that the computer takes to be dead. */
    void guessDead() {
        Game ended = session.with(line()).game();
        ended.agreeOn(DeadStones.guess(StartingPoint.of(ended)));
        keepAgreed(ended);
    }

    private void keepAgreed(Game ended) {
        session = session.with(line().withFacts(line().facts().withAgreed(ended.agreed())));
        goTo(line().moves().size());
    }

    /** Drops the line's moves that come after the position on the board. */
    void cut() {
        session = session.upTo(at());
    }

    void back() {
        pause = debugger.back(1);
    }

    void rewind() {
        pause = debugger.rewind();
    }

    /**
     * Updates the line after a move. If the move differs from the line's move at that point, the line is replaced by
     * the moves played so far.
     */
    private void follow() {
        List<Move> played = view().record().moves();
        List<Move> known = line().moves();
        int last = played.size() - 1;
        if (last >= 0 && (last >= known.size() || !known.get(last).names(played.get(last)))) {
            session = session.with(line().withSteps(view().record().steps()));
        } else if (view().place().kind() == StopKind.OVER && line().facts().agreed() != null) {
            // The game has reached its end again after an undo. The debugger was given only the earlier moves, and not
            // the dead stones that the players named at the end, so the debugger is rebuilt from the whole game.
            goTo(at());
        }
    }

    /** Replaces all the breakpoints. A breakpoint that has no statement to stop at is left out. */
    void setBreakpoints(List<Location.Line> lines) {
        debugger.triggers().forEach(trigger -> debugger.removeTrigger(trigger.number()));
        List<Location.Line> kept = new ArrayList<>();
        for (Location.Line each : lines) {
            try {
                debugger.addTrigger(new TriggerSpec.Break(each, ""));
                kept.add(each);
            } catch (UserError noStatement) {
                // The breakpoint is left out of the reply, so the page draws it hollow.
            }
        }
        breakpoints = kept;
    }

    List<Location.Line> breakpoints() {
        return breakpoints;
    }
}
