package dolduk.search.cases;

import dolduk.board.Move;
import dolduk.debug.coverage.Coverage;
import dolduk.debug.explain.Explainer;
import dolduk.debug.explain.Explanation;
import dolduk.game.Game;
import dolduk.game.Refusal;
import dolduk.game.Replay;
import dolduk.game.RunException;
import dolduk.game.Session;
import dolduk.record.GameRecord;
import dolduk.record.cases.CaseLine;
import dolduk.record.moves.ListDirectives;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The game that a rule program's test case plays. Whatever goes wrong in it is thrown as a {@link CaseFailed}. */
final class CaseGame {
    private final String name;
    private final @Nullable Coverage coverage;
    private Session session;
    private boolean hasBegun;

    /** Plays the session's record, all of which must be accepted. The name, which may be empty, labels any failure. */
    CaseGame(String name, Session session, @Nullable Coverage coverage) {
        this.name = name;
        this.coverage = coverage;
        this.session = session;
        requireAccepted();
    }

    private void requireAccepted() {
        if (coverage != null) {
            coverage.addGame(session.program(), session.setup(), session.steps());
        }
        Replay replay = session.replay();
        RunException error = replay.error();
        Refusal refusal = replay.refusal();
        if (refusal != null) {
            throw failure(new Finding.Refused(refusal), refusal.move(), lastTurn());
        } else if (error != null) {
            throw failure(new Finding.Failed(error.diagnostic()));
        } else if (replay.movesLeft() > 0) {
            throw failure(Finding.Plain.RECORD_GOES_ON);
        }
    }

    Game game() {
        return session.game();
    }

    /**
     * Handles a test case's {@code begin} line. Setup lines that follow it are applied after the program has placed its
     * starting pieces, instead of before the program runs.
     */
    void begin() {
        hasBegun = true;
    }

    /**
     * Applies a test case's setup line, and replays the game. Such a line sets stones, marked points (such as a ko
     * point), counts (such as seeds) or the side to move.
     */
    void setUp(CaseLine line) {
        GameRecord soFar =
                session.program().takesMoves() ? session.record().withSteps(game().steps()) : session.record();
        // A program's {@code start} block runs only on an empty board. Putting a stone in the starting position would
        // therefore remove the pieces that earlier checks have seen, so the line is applied as a later change.
        boolean isChange = hasBegun || session.program().equipment().starter() != null;
        session = session.with(
                ListDirectives.applied(line.span(), soFar, session.setup().coords(), isChange));
        requireAccepted();
    }

    /**
     * Plays the moves. If the program takes no moves (it has no {@code get}), each move's stone is added to the
     * starting board instead, and the program is run again.
     */
    void play(List<Move> moves) {
        if (!session.program().takesMoves()) {
            session = session.with(session.record().then(moves));
            requireAccepted();
            return;
        }
        for (Move move : moves) {
            requireAccepted(move, take(move));
        }
    }

    /** Fails unless the move would be accepted. The game stays as it is. */
    void requireLegal(Move move) {
        requireAccepted(move, attempt(move));
    }

    private void requireAccepted(Move move, Optional<Refusal> refusal) {
        if (refusal.isPresent()) {
            throw failure(new Finding.Refused(refusal.get()), move);
        }
    }

    /** Says why the move would be refused, if it would. The game stays as it is. */
    Optional<Refusal> attempt(Move move) {
        Optional<Refusal> refusal = take(move);
        if (refusal.isEmpty()) {
            session.undo();
        }
        return refusal;
    }

    private Optional<Refusal> take(Move move) {
        if (game().isOver()) {
            throw failure(new Finding.NotTried(move));
        }
        if (coverage != null) {
            coverage.addTurn(game(), move);
        }
        try {
            return session.play(move);
        } catch (RunException error) {
            throw failure(new Finding.Failed(error.diagnostic()), move);
        }
    }

    /** Returns a failure whose explanation is what the program would do with this move, which has not been played. */
    CaseFailed failure(Finding finding, Move move) {
        return failure(finding, move, Explainer.explain(game(), move));
    }

    /** Returns a failure whose explanation is what the program did in the latest turn. */
    CaseFailed failure(Finding finding) {
        return failure(finding, null, lastTurn());
    }

    /** Returns a failure that comes with no explanation, because no single turn caused it. */
    CaseFailed searchFailure(Finding finding) {
        return failure(finding, null, null);
    }

    private CaseFailed failure(Finding finding, @Nullable Move marked, @Nullable Explanation why) {
        return new CaseFailed(
                new CaseFailure(name, finding, session.replay().hasStarted() ? game() : null, marked, why));
    }

    private Explanation lastTurn() {
        return Explainer.explainLast(
                session.program(), session.setup(), session.replay().taken());
    }
}
