package dolduk.app.report;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.board.Position;
import dolduk.game.Counting;
import dolduk.game.Game;
import dolduk.game.Session;
import dolduk.game.Setup;
import dolduk.lang.ir.Option;
import dolduk.record.GameFacts;
import dolduk.record.ResultText;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Describes how a finished game was scored, and how that score compares with the result in its record.
 *
 * <p>The <em>agreed points</em> are those that the players name when a game ends, such as the dead stones in Go.
 */
public final class CountText {
    private CountText() {}

    /** Returns the remarks that follow a session's verdict. There are none while its game goes on. */
    public static List<String> remarks(Session session) {
        Game game = session.game();
        List<String> remarks = new ArrayList<>();
        if (!game.isOver()) {
            return remarks;
        }
        String recorded = session.record().result();
        if (game.counting() == Counting.UNKNOWN) {
            remarks.add(tr("the record says {0}, but does not mark the dead stones; name them with --agree", recorded));
        } else if (game.takesAgreement()) {
            remarks.add(agreed(game.agreed(), game.taken().board(), game.setup()));
        }
        GameFacts facts = session.record().facts();
        Option given = game.program().rules().checked().symbols().givenOption();
        if (facts.rulesAssumed()
                && given != null
                && Objects.equals(facts.rules(), game.program().options().get(given.name()))) {
            remarks.add(tr(
                    "the record names none of the rule sets, so it is counted with {0}={1}",
                    given.name(), facts.rules()));
        }
        if (!recorded.isEmpty()
                && game.result()
                        .filter(result -> ResultText.differ(result.toString(), recorded))
                        .isPresent()) {
            remarks.add(tr("the record says {0}", recorded));
        }
        return remarks;
    }

    /** Lists the agreed stones and the agreed empty points, such as {@code dead: C3 D4; neutral: A1}. */
    public static String agreed(List<Point> points, Position board, Setup setup) {
        List<String> dead = new ArrayList<>();
        List<String> neutral = new ArrayList<>();
        points.forEach(point -> (board.at(point) == null ? neutral : dead).add(MoveText.point(Move.at(point), setup)));
        String stones = dead.isEmpty() ? tr("no stone was marked dead") : tr("dead: {0}", String.join(" ", dead));
        return neutral.isEmpty() ? stones : stones + "; " + tr("neutral: {0}", String.join(" ", neutral));
    }
}
