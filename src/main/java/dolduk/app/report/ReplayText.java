package dolduk.app.report;

import static dolduk.diagnostic.text.Messages.tr;
import static dolduk.diagnostic.text.Messages.trn;

import dolduk.diagnostic.Plural;
import dolduk.diagnostic.Problem;
import dolduk.game.Game;
import dolduk.game.Replay;
import dolduk.game.Resumption;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** This class describes the problems found in playing a record. A {@code name} is what the messages call the record. */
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
            String move = MoveText.numbered(
                    odd.number(),
                    GameText.name(game, Objects.requireNonNull(odd.move().colour())),
                    odd.move(),
                    game.setup());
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
}
