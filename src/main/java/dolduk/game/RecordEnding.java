package dolduk.game;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.diagnostic.UserError;
import dolduk.lang.ir.Step;
import dolduk.record.GameFacts;
import dolduk.record.GameRecord;
import dolduk.record.RecordEntry;
import dolduk.record.ResultText;
import dolduk.record.Territory;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * Makes a replayed game end as its record says. It supplies the points that the players agreed on at the end, such as
 * dead stones; leaves the game without a result if those points are unknown; or makes the game void.
 */
final class RecordEnding {
    private static final int MOST_MISSING_PASSES = 3;

    private RecordEnding() {}

    /** Tells whether the record says something about the game's end that the program can act on. */
    static boolean matters(Program program, GameRecord record) {
        if (program.rules().checked().actions().contains(Step.Action.VOID) && isVoid(record)) {
            return true;
        }
        return asks(program)
                && (listsPoints(record) || record.facts().territory() != null || ResultText.isScore(record.result()));
    }

    private static boolean isVoid(GameRecord record) {
        return record.result().equals("Void");
    }

    /**
     * Returns the first legal move that makes the game void and names no point, such as a claim of triple ko. The game
     * is left unchanged.
     */
    static Optional<Move> claimOfVoid(Game game) {
        for (Move move : game.legalMoves()) {
            if (move.points().isEmpty() && !move.isPass() && game.tryPlay(move)) {
                boolean voids = game.result().filter(Result::isVoid).isPresent();
                game.undo();
                if (voids) {
                    return Optional.of(move);
                }
            }
        }
        return Optional.empty();
    }

    static boolean asks(Program program) {
        return program.rules().checked().actions().contains(Step.Action.AGREE);
    }

    /**
     * Tells whether the record lists agreed points or marks territory. Territory marks after a resignation, a timeout,
     * a forfeit or a void game are only an estimate, and are ignored.
     */
    private static boolean listsPoints(GameRecord record) {
        GameFacts facts = record.facts();
        return facts.agreed() != null
                || (facts.territory() != null && !record.result().matches("[BW]\\+[RTF]|Void"));
    }

    /**
     * Plays and returns the last moves that the record's ending implies: a claim that the game is void, or the passes
     * that end play before the dead stones are agreed on.
     */
    static List<Move> playMissingMoves(Replay replay, GameRecord record) {
        if (replay.error() != null || replay.refusal() != null) {
            return List.of();
        }
        Game game = replay.game();
        Optional<Move> claim = isVoid(record) ? claimOfVoid(game) : Optional.empty();
        if (claim.isPresent() && game.tryPlay(claim.get())) {
            return List.of(Objects.requireNonNull(game.moveBack(1)));
        }
        return listsPoints(record) ? playMissingPasses(game) : List.of();
    }

    /** Plays and returns the passes that end the game. If a few passes do not end it, none is played. */
    private static List<Move> playMissingPasses(Game game) {
        List<Move> passes = new ArrayList<>();
        while (passes.size() < MOST_MISSING_PASSES && !game.isOver() && game.tryPlay(Move.PASS)) {
            passes.add(Objects.requireNonNull(game.moveBack(1)));
        }
        while (!game.isOver() && !passes.isEmpty()) {
            game.undo();
            passes.remove(passes.size() - 1);
        }
        return passes;
    }

    /**
     * Checks that the replayed game can use the agreed points, such as dead stones, that a user typed. A replay that
     * stopped at a refused move or a run-time error is not checked, because that problem should be reported instead.
     *
     * @throws UserError if the game did not end at an {@code agree}
     */
    static void requireAgreeReached(Program program, Replay replay) {
        if (replay.error() == null && replay.refusal() == null && !replay.game().takesAgreement()) {
            throw new UserError(
                    program.rules().checked().steps(Step.Action.AGREE).get(0).span(),
                    tr("this game does not reach the agree statement, so it takes no agreed points"),
                    tr("leave out --agree, or choose options and moves that lead here"));
        }
    }

    /** Gives a fully replayed game the agreed points that its record lists or implies. */
    static void agree(Replay replay, GameRecord record) {
        if (!replay.hasStarted() || !replay.game().takesAgreement()) {
            return;
        }
        Game game = replay.game();
        // If the record has further moves after the program ended the game, its territory marks describe a later
        // position.
        boolean sameBoard = RecordEntry.moves(replay.untried()).stream().allMatch(Move::isPass);
        List<Point> agreed = record.facts().agreed();
        Territory territory = record.facts().territory();
        if (agreed != null) {
            game.agreeOn(agreed);
        } else if (territory != null && sameBoard) {
            game.agreeOn(territory.agreedOn(game.taken().board()));
        } else if (ResultText.isScore(record.result())
                && !game.result().map(Result::toString).orElse("").equals(record.result())) {
            game.leaveUncounted();
        }
    }
}
