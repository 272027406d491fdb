package dolduk.app.report;

import static dolduk.diagnostic.text.Messages.tr;
import static dolduk.diagnostic.text.Messages.trn;

import dolduk.board.Move;
import dolduk.board.Shape;
import dolduk.diagnostic.Plural;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.WordList;
import dolduk.game.Game;
import dolduk.game.JudgedPosition;
import dolduk.game.Replay;
import dolduk.game.Resumption;
import dolduk.game.Setup;
import dolduk.game.ShortMoves;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** This class words the problems found in playing a record. A {@code name} is what the messages call the record. */
public final class ReplayText {
    private ReplayText() {}

    /** Returns warnings about moves played out of turn, and about moves that follow the end of the game. */
    public static List<Problem> warnings(String name, Replay replay) {
        List<Problem> warnings = new ArrayList<>();
        if (replay.error() != null) {
            return warnings;
        }
        Game game = replay.game();
        Replay.OutOfTurn odd = replay.outOfTurn();
        if (odd != null) {
            int more = odd.count() - 1;
            String move = move(odd.number(), odd.move(), game.setup());
            String message = more == 0
                    ? tr("{0} is out of turn", move)
                    : trn(
                            more,
                            "{0} is out of turn, as is {1} more",
                            "{0} is out of turn, as are {1} more",
                            move,
                            more);
            warnings.add(Problem.warning(name, message, ""));
        }
        int unplayed = replay.refusal() == null ? replay.movesLeft() : 0;
        if (unplayed > 0) {
            String message = trn(
                    unplayed,
                    "the game is over after {0}, so {1} more is not played",
                    "the game is over after {0}, so {1} more are not played",
                    Plural.of(game.moves(), "move"),
                    unplayed);
            Resumption way = Resumption.find(replay);
            String hint = way == null ? "" : tr("with --set {0}={1} every move is played", way.option(), way.value());
            warnings.add(Problem.warning(name, message, hint));
        }
        return warnings;
    }

    public static Problem offBoard(String name, JudgedPosition.Numbered move, Setup setup) {
        Shape shape = setup.position().geometry().shape();
        String off = move(move.number(), move.move(), setup);
        return Problem.error(
                name,
                shape.isFull()
                        ? tr("{0} is off the {1} board", off, shape.size())
                        : tr("{0} is off the board, {1}", off, shape),
                "");
    }

    /** Returns the error for a move that is neither a point nor a pass, given to a program that takes no moves. */
    public static Problem cannotLayOut(String name, int number, Move move, Setup setup) {
        return Problem.error(
                name,
                tr(
                        "move {0} ({1}) places no single stone, and a program with no get cannot tell what it does",
                        number, MoveText.point(move, setup)),
                tr("play the game under its own rules, and give this program the last board"));
    }

    public static Problem ambiguous(ShortMoves.Ambiguous written, Setup setup) {
        List<String> ways =
                written.moves.stream().map(move -> MoveText.point(move, setup)).toList();
        return Problem.error(
                written.place,
                tr("{0} could be {1}", Problem.quote(written.place.text()), WordList.or(ways)),
                tr("write every square that the piece lands on"));
    }

    public static Problem replacesStone(String name, JudgedPosition.Numbered move, Setup setup) {
        return Problem.warning(name, tr("{0} replaces a stone", move(move.number(), move.move(), setup)), "");
    }

    private static String move(int number, Move move, Setup setup) {
        return MoveText.numbered(number, Objects.requireNonNull(move.colour()), move, setup);
    }
}
