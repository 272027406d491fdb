package dolduk.game;

import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.lang.ir.Step;
import dolduk.record.GameFacts;
import dolduk.record.GameRecord;
import dolduk.record.RecordEntry;
import dolduk.record.ResultText;
import dolduk.record.Territory;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Ends a game as its record says that it ended: with the points that the players agreed on, or uncounted if those are missing. */
final class RecordEnding {
    private static final int MOST_MISSING_PASSES = 3;

    private RecordEnding() {}

    /** Whether the program can ask for an agreement, and the record says something that bears on it. */
    static boolean matters(Program program, GameRecord record) {
        return asks(program)
                && (listsPoints(record) || record.facts().territory() != null || ResultText.isScore(record.result()));
    }

    static boolean asks(Program program) {
        return program.rules().checked().actions().contains(Step.Action.AGREE);
    }

    /** Whether the record lists points. Territory marks after a resignation are only an estimate, and do not end a game. */
    private static boolean listsPoints(GameRecord record) {
        GameFacts facts = record.facts();
        return facts.agreed() != null
                || (facts.territory() != null && !record.result().matches("[BW]\\+[RTF]|Void"));
    }

    /** Returns the passes that would end the game, if the record lists agreed points but stops before them. It plays them too. */
    static List<Move> playMissingPasses(Replay replay, GameRecord record) {
        List<Move> passes = new ArrayList<>();
        if (!listsPoints(record) || replay.error() != null || replay.refusal() != null) {
            return passes;
        }
        Game game = replay.game();
        while (passes.size() < MOST_MISSING_PASSES && !game.isOver() && game.tryPlay(Move.PASS)) {
            passes.add(Objects.requireNonNull(game.moveBack(1)));
        }
        while (!game.isOver() && !passes.isEmpty()) {
            game.undo();
            passes.remove(passes.size() - 1);
        }
        return passes;
    }

    /** Gives a game that has been played as far as it goes the points of its record. */
    static void agree(Replay replay, GameRecord record) {
        if (!replay.hasStarted() || !replay.game().takesAgreement()) {
            return;
        }
        Game game = replay.game();
        // If play went on after the program's end, the record's marks are about another board.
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
