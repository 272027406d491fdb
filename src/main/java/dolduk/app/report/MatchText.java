package dolduk.app.report;

import static dolduk.diagnostic.TerminalText.printable;
import static dolduk.diagnostic.text.Messages.tr;
import static java.util.Locale.ROOT;

import dolduk.board.Colour;
import dolduk.diagnostic.Digits;
import dolduk.diagnostic.Plural;
import dolduk.diagnostic.TerminalText;
import dolduk.diagnostic.TextStyle;
import dolduk.diagnostic.UserError;
import dolduk.game.Game;
import dolduk.game.Result;
import dolduk.game.Setup;
import dolduk.lang.ir.Look;
import dolduk.search.match.Match;
import dolduk.search.match.MatchGame;
import dolduk.search.match.Standings;
import dolduk.search.play.Forfeit;
import dolduk.search.playout.Tally;
import java.util.ArrayList;
import java.util.List;

/** This class describes the results of a match. If one player has both sides, it reports on the game's balance. */
public final class MatchText {
    private static final int OPENINGS_SHOWN = 5;
    private static final int FORFEITS_SHOWN = 10;

    private MatchText() {}

    /** Throws a {@link UserError} if the game is already over, since no match can start from it. */
    public static void requireOpen(Game game) {
        if (game.isOver()) {
            throw new UserError(tr("a match cannot start from a game that is {0}", GameText.standing(game)), "");
        }
    }

    /** Returns the whole report, which is empty if no game was played. */
    public static List<String> lines(Match match, Standings standings, TextStyle style) {
        Tally tally = standings.tally();
        if (tally.games() == 0) {
            return List.of();
        }
        List<String> lines = new ArrayList<>(List.of(heading(match, standings)));
        Look look = match.start().program().look();
        boolean sample = match.isSample(standings);
        if (!match.isSelfPlay()) {
            lines.add(wins(tr("A wins"), look, true, standings, sample));
            lines.add(wins(tr("B wins"), look, false, standings, sample));
        }
        lines.addAll(TallyText.outcomes(look, tally, match.maxMoves(), sample));
        lines.add(style.bold(verdict(match, standings)));
        lines.addAll(TallyText.lengths(tally, sample));
        if (tally.moves() > 0) {
            lines.add(branching(standings));
            lines.add(tr("the commonest first moves, and their side's share of the points:"));
            lines.addAll(openings(standings, match.start().setup()));
        }
        lines.addAll(forfeits(match, standings));
        return lines;
    }

    public static String heading(Match match, Standings standings) {
        String games = Plural.grouped(standings.tally().games(), "game");
        if (!match.isSample(standings)) {
            return printable(
                    match.isSelfPlay()
                            ? tr("{0} of {1} against itself", games, match.a())
                            : tr("{0} of A ({1}) against B ({2})", games, match.a(), match.b()));
        }
        return printable(
                match.isSelfPlay()
                        ? tr(
                                "{0} of {1} against itself from seed {2}, with 95% confidence intervals",
                                games, match.a(), match.seed())
                        : tr(
                                "{0} of A ({1}) against B ({2}) from seed {3}, with 95% confidence intervals",
                                games, match.a(), match.b(), match.seed()));
    }

    private static String wins(String name, Look look, boolean ofA, Standings standings, boolean withInterval) {
        return TallyText.outcome(name, standings.wins(ofA), standings.tally(), withInterval) + "  "
                + tr(
                        "{0} as {2}, {1} as {3}",
                        Digits.grouped(standings.wins(ofA, Colour.BLACK)),
                        Digits.grouped(standings.wins(ofA, Colour.WHITE)),
                        look.name(Colour.BLACK),
                        look.name(Colour.WHITE));
    }

    /** Says whether a player, or in self-play a colour, wins more often than chance would explain. */
    public static String verdict(Match match, Standings standings) {
        Tally tally = standings.tally();
        if (!match.isSample(standings)) {
            return tr("nothing shows that these players vary their games, so there are no confidence intervals");
        } else if (tally.wins(Colour.BLACK) + tally.wins(Colour.WHITE) == 0) {
            return tr("no game was won");
        } else if (match.isSelfPlay()) {
            int lead = Tally.clearLead(tally.wins(Colour.BLACK), tally.wins(Colour.WHITE));
            return lead == 0
                    ? tr("these games do not show that either colour is favoured")
                    : tr(
                            "with this player the game favours {0}",
                            match.start().program().look().name(lead > 0 ? Colour.BLACK : Colour.WHITE));
        }
        int lead = Tally.clearLead(standings.wins(true), standings.wins(false));
        return lead > 0
                ? tr("A is the stronger")
                : lead < 0 ? tr("B is the stronger") : tr("these games do not show which is the stronger");
    }

    public static String branching(Standings standings) {
        return tr(
                "a side has {0} legal moves on average, and {1} at most",
                Digits.rounded(standings.branching()), Digits.grouped(standings.mostChoices()));
    }

    private static List<String> openings(Standings standings, Setup setup) {
        List<Standings.Opening> shown =
                standings.openings().stream().limit(OPENINGS_SHOWN).toList();
        int width = shown.stream()
                .mapToInt(each -> TerminalText.width(MoveText.point(each.move(), setup)))
                .max()
                .orElse(1);
        return shown.stream()
                .map(each -> "  " + TerminalText.padded(MoveText.point(each.move(), setup), width) + "  "
                        + tr(
                                "{0}% in {1}",
                                String.format(ROOT, "%3.0f", 100 * each.score()), Plural.grouped(each.games(), "game")))
                .toList();
    }

    /** Lists the forfeited games with their reasons. Resignations are only counted. */
    public static List<String> forfeits(Match match, Standings standings) {
        List<MatchGame> failed = standings.forfeits().stream()
                .filter(game -> !(game.forfeit() instanceof Forfeit.Resigned))
                .toList();
        int resigned = standings.forfeits().size() - failed.size();
        List<String> lines = new ArrayList<>();
        if (resigned > 0) {
            lines.add(tr("{0} ended by resignation", Plural.grouped(resigned, "game")));
        }
        if (!failed.isEmpty()) {
            lines.add(tr("{0} ended by forfeit:", Plural.grouped(failed.size(), "game")));
        }
        failed.stream()
                .limit(FORFEITS_SHOWN)
                .forEach(game -> lines.add("  " + tr("game {0}: {1}", game.number(), ending(match, game))));
        if (failed.size() > FORFEITS_SHOWN) {
            lines.add("  " + tr("and {0} more, which --json lists", failed.size() - FORFEITS_SHOWN));
        }
        return lines;
    }

    /** Says how a game ended, such as {@code black wins by 3} or {@code B resigned}. */
    public static String ending(Match match, MatchGame game) {
        Forfeit.Cause forfeit = game.forfeit();
        Result result = game.result();
        if (forfeit != null) {
            return ChoiceText.forfeit(
                    game.isWonByA() ? "B" : "A", forfeit, match.start().setup());
        }
        if (game.disputed()) {
            return tr("unfinished: the engines disagree about the dead stones");
        }
        return result != null
                ? GameText.result(result, match.start().program().look()::name)
                : game.cutOff() ? tr("cut off with no result") : tr("no legal move and no result");
    }

    /** Returns the comment that is saved with one game of the match. */
    public static String comment(Match match, MatchGame game) {
        Colour ofA = game.colourOfA();
        return String.join(
                "\n",
                tr(
                        "Game {0} of a match of {1} from seed {2}.",
                        game.number(), match.start().program().name(), match.seed()),
                tr(
                        "A ({0}) has {1}, and B ({2}) has {3}.",
                        match.a(), ofA.worded(), match.b(), ofA.opposite().worded()),
                tr("The end: {0}.", ending(match, game)));
    }
}
