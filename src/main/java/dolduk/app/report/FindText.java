package dolduk.app.report;

import static dolduk.diagnostic.text.Messages.tr;
import static dolduk.diagnostic.text.Messages.trn;

import dolduk.board.Colour;
import dolduk.board.Diagram;
import dolduk.board.Equipment;
import dolduk.board.Move;
import dolduk.board.Position;
import dolduk.board.Size;
import dolduk.diagnostic.Digits;
import dolduk.diagnostic.Plural;
import dolduk.diagnostic.TerminalText;
import dolduk.diagnostic.TextStyle;
import dolduk.game.Refusal;
import dolduk.game.Replay;
import dolduk.game.Setup;
import dolduk.record.RecordEntry;
import dolduk.search.StartingPoint;
import dolduk.search.StopReason;
import dolduk.search.find.Goal;
import dolduk.search.shrink.Edits;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** This class shows what {@code find} and {@code shrink} have found, in words and boards. */
public final class FindText {
    private FindText() {}

    /** Returns the moves that a search found, the board that they lead to, and the verdict on the last move. */
    public static List<String> found(StartingPoint start, List<Move> moves, TextStyle style) {
        List<String> lines = new ArrayList<>(
                List.of(style.bold(tr("found: the shortest such game has {0}", Plural.grouped(moves.size(), "move")))));
        lines.addAll(TextLayout.moves(tr("game:"), moves, start.setup()));
        lines.addAll(ending(start.then(moves), style));
        return lines;
    }

    /**
     * Returns the game's last board, followed by the refusal if its last move is refused, and otherwise by the side to
     * move or the result. The caller must report any run-time error.
     */
    public static List<String> ending(StartingPoint game, TextStyle style) {
        Replay replay = game.replay().finish();
        if (!replay.hasStarted()) {
            return board(game.setup(), style);
        }
        List<Move> moves = RecordEntry.moves(replay.taken());
        List<String> lines = new ArrayList<>(
                GameText.board(replay.game(), moves.isEmpty() ? null : moves.get(moves.size() - 1), style));
        Refusal refusal = replay.refusal();
        if (refusal != null) {
            lines.addAll(RefusalText.inFull(refusal, game.setup(), style));
        } else if (replay.error() == null) {
            lines.add(replay.game().isStuck() ? GameText.stuck(replay.game()) : GameText.standing(replay.game()));
        }
        return lines;
    }

    /** Returns the diagram of the board as it is before the program starts. */
    public static List<String> board(Setup setup, TextStyle style) {
        return Diagram.lines(setup.position(), setup.coords(), List.of(), Map.of(), style);
    }

    public static String none(long states) {
        return tr("not found: play reaches {0}, and no move in any of them fits", Plural.grouped(states, "state"));
    }

    /** Says that a stopped search found no matching game of {@code moves} moves or fewer. */
    public static String noneUpTo(long moves) {
        return tr("no game of up to {0} fits; longer ones are not known", Plural.grouped(moves, "move"));
    }

    /** Names a record's last move, such as {@code a.sgf: move 9 (black F5)}. The moves must have their colours. */
    public static String inRecord(String name, StartingPoint game) {
        List<Move> moves = RecordEntry.moves(game.steps());
        Move last = moves.get(moves.size() - 1);
        return TerminalText.printable(name + ": "
                + MoveText.numbered(
                        moves.size(),
                        game.program().look().name(Objects.requireNonNull(last.colour())),
                        last,
                        game.setup()));
    }

    public static String inRecords(long found, long games, long errors) {
        String all = Plural.grouped(games, "game");
        String tally =
                found == 0 ? tr("found in none of {0}", all) : tr("found in {0} of {1}", Digits.grouped(found), all);
        return errors == 0
                ? tally
                : trn(
                        errors,
                        "{0}; {1} other could not be searched",
                        "{0}; {1} others could not be searched",
                        tally,
                        Digits.grouped(errors));
    }

    /** Returns the comment for a saved game, which quotes the command-line flags with which the game was found. */
    public static String comment(Goal goal) {
        String flags = (goal.where() == null ? "" : " --where \"" + goal.where() + "\"")
                + (goal.at() == null ? "" : " --at " + (goal.at().contains(" ") ? "\"" + goal.at() + "\"" : goal.at()))
                + (goal.refused() == null ? "" : " --refused \"" + goal.refused() + "\"")
                + (goal.stuck() ? " --stuck" : "");
        return tr("The last move was found by {0}", flags.strip());
    }

    /** Returns a sentence such as {@code shrunk from 212 to 9, counting moves and setup stones}. */
    public static String shrunk(int before, StartingPoint game) {
        int after = Edits.size(game);
        return after < before
                ? tr("shrunk from {0} to {1}, counting moves and setup stones", before, after)
                : tr("it stays at {0}, counting moves and setup stones", before);
    }

    public static String stoppedShrinking(StopReason stop, long tries) {
        return tr("{0}: a smaller game may remain", SearchText.stopped(stop, Plural.grouped(tries, "candidate")));
    }

    /** Says how to set up a shrunk game: its board size if that has changed, its stones, and its moves. */
    public static List<String> recipe(StartingPoint game, Size original) {
        Setup setup = game.setup();
        List<String> lines = new ArrayList<>();
        if (!setup.position().size().equals(original)) {
            lines.add(tr(
                    "board: {0}, which needs fewer; --keep-board keeps {1}",
                    setup.position().size(), original));
        }
        Position start = setup.position();
        if (start.equals(start.reducedTo(Equipment.NONE))) {
            for (Colour colour : Colour.values()) {
                List<Move> stones = start.stones(colour).stream().map(Move::at).toList();
                if (!stones.isEmpty()) {
                    lines.addAll(TextLayout.moves(tr("{0} stones:", colour.worded()), stones, setup));
                }
            }
        } else {
            lines.add(tr("from this position:"));
            lines.addAll(Diagram.lines(start, setup.coords()));
        }
        List<Move> moves = RecordEntry.moves(game.steps());
        if (!moves.isEmpty()) {
            lines.addAll(TextLayout.game(tr("moves, {0} first:", setup.first().worded()), game));
        }
        if (moves.size() < game.steps().size()) {
            lines.add(tr("there are setup stones between the moves; --save writes them"));
        }
        return lines;
    }
}
