package dolduk.app.report.cases;

import static dolduk.diagnostic.text.Messages.tr;
import static dolduk.diagnostic.text.Messages.trc;
import static java.util.Objects.requireNonNull;

import dolduk.app.report.EndlessGameText;
import dolduk.app.report.GameText;
import dolduk.app.report.MoveText;
import dolduk.app.report.RefusalText;
import dolduk.app.report.SearchText;
import dolduk.app.report.SolutionText;
import dolduk.app.report.TextLayout;
import dolduk.app.report.debug.ExplanationRenderer;
import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.debug.explain.Explanation;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.TextStyle;
import dolduk.game.Game;
import dolduk.game.Setup;
import dolduk.record.cases.CaseFile;
import dolduk.search.StartingPoint;
import dolduk.search.cases.CaseFailure;
import dolduk.search.cases.ExpectedOutput;
import dolduk.search.cases.Finding;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Describes in words why a test case of a rule program failed. */
public final class FindingText {
    private static final int MOST_LISTED = 12;

    private FindingText() {}

    /** Says on one line what was found. */
    public static String summary(CaseFailure failure) {
        String prefix = failure.input().isEmpty() ? "" : failure.input() + ": ";
        if (failure.finding() instanceof Finding.Failed failed) {
            return prefix + Problem.of(failed.error()).summary();
        }
        return prefix + inGame(failure.finding(), requireNonNull(failure.game()));
    }

    private static String inGame(Finding finding, Game game) {
        Setup setup = game.setup();
        if (finding instanceof Finding.Refused refused) {
            return RefusalText.brief(refused.refusal(), setup);
        } else if (finding instanceof Finding.Accepted accepted) {
            return tr("{0} is accepted", MoveText.point(accepted.move(), setup));
        } else if (finding instanceof Finding.RefusedOtherwise other) {
            return tr(
                    "{0} is refused for another reason: {1}",
                    MoveText.point(other.move(), setup), other.refusal().reason());
        } else if (finding instanceof Finding.NotTried late) {
            return tr("{0} is not tried: the game is {1}", MoveText.point(late.move(), setup), GameText.standing(game));
        } else if (finding instanceof Finding.AlsoLegal legal) {
            return tr("legal too: {0}", some(legal.moves(), setup));
        } else if (finding instanceof Finding.BoardDiffers differs) {
            return tr(
                    "the board differs at {0}",
                    some(differs.points().stream().map(Move::at).toList(), setup));
        } else if (finding instanceof Finding.NumbersDiffer differ) {
            return tr("the position differs in {0}", String.join(", ", differ.names()));
        } else if (finding instanceof Finding.OutputDiffers differs) {
            int line = differs.line();
            return line > game.output().size()
                    ? tr("the output has no line {0}", line)
                    : tr(
                            "line {0} of the output is {1}",
                            line, CaseFile.quoted(game.output().get(line - 1)));
        } else if (finding instanceof Finding.NotAsInFile differs) {
            return difference(differs.difference());
        } else if (finding instanceof Finding.Plain plain) {
            String standing = GameText.standing(game);
            return switch (plain) {
                case RECORD_GOES_ON -> tr("the record goes on, but the game is {0}", standing);
                case STANDS_OTHERWISE ->
                    game.isOver() ? tr("the game is {0}", standing) : tr("the game goes on: {0}", standing);
                case EVERY_GAME_ENDS -> tr("every game ends");
            };
        }
        return bySearch(finding);
    }

    private static String bySearch(Finding finding) {
        if (finding instanceof Finding.Games games) {
            return tr("the count is {0}", SearchText.games(games.count()));
        } else if (finding instanceof Finding.Positions positions) {
            return tr("the count is {0}", SearchText.positions(positions.count()));
        } else if (finding instanceof Finding.Sequences sequences) {
            return tr("the count is {0}", SearchText.sequences(sequences.count(), sequences.depth()));
        } else if (finding instanceof Finding.Endless) {
            return tr("a game need not end");
        } else if (finding instanceof Finding.Solved solved) {
            return SolutionText.headline(solved.solution(), Colour::worded);
        } else if (finding instanceof Finding.SearchCutShort stop) {
            return tr("not known: {0}", SearchText.stopped(stop.outcome()));
        }
        return Problem.of(((Finding.SearchFailed) finding).failure().error()).summary();
    }

    /**
     * Returns the evidence for a failure. For a failed search, that is the moves that it found. Otherwise it is the
     * board and the explanation of a turn.
     */
    public static List<String> evidence(CaseFailure failure, TextStyle style) {
        Game game = failure.game();
        Finding finding = failure.finding();
        if (finding instanceof Finding.Endless endless) {
            return EndlessGameText.inFull(endless.lasso(), StartingPoint.of(requireNonNull(game)), style);
        } else if (finding instanceof Finding.Solved solved) {
            return TextLayout.moves(
                    tr("best play:"),
                    solved.solution().line(),
                    requireNonNull(game).setup());
        } else if (finding instanceof Finding.SearchFailed failed) {
            return SearchText.failedOn(failed.failure(), requireNonNull(game).setup());
        } else if (finding instanceof Finding.SearchCutShort) {
            return List.of();
        }
        List<String> lines = new ArrayList<>(game == null ? List.of() : GameText.board(game, failure.marked(), style));
        Explanation why = failure.why();
        if (why != null) {
            ExplanationRenderer screen = ExplanationRenderer.SCREEN;
            lines.addAll(new ExplanationRenderer(screen.width(), screen.height(), style, false)
                    .of(why)
                    .lines());
        }
        return lines;
    }

    /** Says how a game's output differs from the file that holds the expected one. */
    public static String difference(ExpectedOutput.Difference difference) {
        return tr(
                "line {0} is {1}, but {2} has {3}",
                difference.line(), quoted(difference.displayed()), difference.file(), quoted(difference.expected()));
    }

    private static String quoted(@Nullable String line) {
        return line == null ? trc("line", "nothing") : "'" + line + "'";
    }

    private static String some(List<Move> moves, Setup setup) {
        List<String> listed = MoveText.points(moves.subList(0, Math.min(MOST_LISTED, moves.size())), setup);
        return String.join(" ", listed) + (moves.size() > MOST_LISTED ? " …" : "");
    }
}
