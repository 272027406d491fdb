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

/** Expands abbreviated moves, such as a multiple capture written with only its first and last squares, by finding them among the program's legal moves. */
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

    /** Returns the record with its abbreviated moves expanded. Moves after the first that the program rejects stay as they are written.
     *
     * @throws UserError if an abbreviation matches several moves that lead to different positions */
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
        // Moves that lead to the same position count as one, such as the two directions round a
        // ring of captures.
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
            // If the written move is what failed, the error is reported when the record is played.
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

    /** Tells whether the written move abbreviates the full one: they have the same first and last parts, and its other parts occur in the full move in order. */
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
