package dolduk.game;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Move;
import dolduk.board.Part;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.Span;
import dolduk.diagnostic.UserError;
import dolduk.diagnostic.WordList;
import dolduk.record.GameRecord;
import dolduk.record.RecordEntry;
import dolduk.runtime.engine.MoveCursor;
import dolduk.runtime.engine.RunError;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds, among a program's legal moves, those that a record has written with inner parts left out. */
final class ShortMoves {

    private ShortMoves() {}

    private static boolean occurIn(GameRecord record) {
        for (RecordEntry step : record.steps()) {
            if (step instanceof RecordEntry.Play play && play.shortenedAt() != null) {
                return true;
            }
        }
        return false;
    }

    /**
     * Returns the record with its moves in full, as far as the program accepts them. The rest stay as they are written.
     *
     * @throws UserError if a written move could be several that leave different positions
     */
    static GameRecord spellOut(Program program, Setup setup, GameRecord record) {
        if (!program.takesMoves() || !occurIn(record)) {
            return record;
        }
        List<RecordEntry> steps = new ArrayList<>();
        Replay replay = new Replay(program, setup, record.steps());
        for (RecordEntry step : record.steps()) {
            if (step instanceof RecordEntry.Play play && play.shortenedAt() != null) {
                Move move = play.move();
                if (replay.hasNext()) {
                    move = inFull(replay.game(), move, play.shortenedAt());
                    replay.nextAs(move);
                }
                steps.add(new RecordEntry.Play(move));
            } else {
                steps.add(step);
                replay.upTo(steps.size());
            }
        }
        return record.withSteps(steps);
    }

    private static Move inFull(Game game, Move written, Span place) {
        // Two ways round a ring of captures are the same move to a player.
        Map<List<Object>, Move> byOutcome = new LinkedHashMap<>();
        try {
            if (game.isLegal(written)) {
                return written;
            }
            for (MoveCursor legal = game.engine().moves(); legal.playNext(); ) {
                if (shortens(written.parts(), legal.move().parts())) {
                    byOutcome.putIfAbsent(List.of(game.position(), game.marks()), legal.move());
                }
            }
        } catch (RunException | RunError failure) {
            // If the move itself fails, whoever plays the record will meet that again.
            return written;
        }
        if (byOutcome.size() > 1) {
            List<String> ways = byOutcome.values().stream()
                    .map(move ->
                            game.setup().coords().format(move, game.position().size()))
                    .toList();
            throw new UserError(
                    place,
                    tr("{0} could be {1}", Problem.quote(place.text()), WordList.or(ways)),
                    tr("write every square that the piece lands on"));
        }
        return byOutcome.isEmpty() ? written : byOutcome.values().iterator().next();
    }

    /** Tells whether the two have the same ends, and the full move passes through the written one's other parts in order. */
    private static boolean shortens(List<Part> written, List<Part> full) {
        int last = written.size() - 1;
        int found = 1;
        for (int i = 1; i < full.size() - 1 && found < last; i++) {
            found += full.get(i).equals(written.get(found)) ? 1 : 0;
        }
        return found == last
                && full.size() > written.size()
                && full.get(0).equals(written.get(0))
                && full.get(full.size() - 1).equals(written.get(last));
    }
}
