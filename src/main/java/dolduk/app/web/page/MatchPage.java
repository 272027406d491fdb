package dolduk.app.web.page;

import static dolduk.diagnostic.text.Messages.tr;

import com.google.gson.JsonElement;
import dolduk.app.report.MatchText;
import dolduk.app.report.MoveText;
import dolduk.app.report.TallyText;
import dolduk.board.Colour;
import dolduk.board.Point;
import dolduk.diagnostic.Digits;
import dolduk.game.Game;
import dolduk.game.Setup;
import dolduk.search.match.Match;
import dolduk.search.match.Standings;
import dolduk.search.playout.Tally;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes the web page of a match's report. Its data is the {@code Report} of {@code match/index.js}. */
public final class MatchPage {
    /**
     * Counts the games that had one outcome. The bounds of the confidence interval are null if the games are not a
     * random sample.
     */
    private record Share(
            String who,
            long games,
            @Nullable Double low,
            @Nullable Double high) {}

    /** Holds the results of the games that began with one move.
     *
     * @param point the index of the move's first point, or null if the move has no point */
    private record Opening(String move, @Nullable Integer point, long games, double score) {}

    private record Report(
            String program,
            String heading,
            String verdict,
            List<String> notes,
            long games,
            List<Share> shares,
            String meanLength,
            Map<Integer, Long> lengths,
            String meanBranching,
            List<Double> branching,
            String mover,
            List<Opening> openings,
            BoardShape shape,
            BoardScene scene) {}

    private MatchPage() {}

    /** Returns the page's HTML. The standings must include at least one game. */
    public static String of(Match match, Standings standings) {
        Game start = match.start().game();
        JsonElement report = Bilingual.of(() -> report(match, standings, start));
        return WebPage.of("match", report);
    }

    private static Report report(Match match, Standings standings, Game start) {
        Tally tally = standings.tally();
        return new Report(
                PageText.fileName(start.program().name()),
                MatchText.heading(match, standings),
                MatchText.verdict(match, standings),
                notes(match, standings, start),
                tally.games(),
                shares(match, standings),
                TallyText.meanLength(tally, match.isSample(standings)),
                tally.lengths(),
                MatchText.branching(standings),
                standings.branchingByMove(),
                start.next().toString(),
                standings.openings().stream()
                        .map(each -> opening(each, start.setup()))
                        .toList(),
                BoardShape.of(start.program(), start.setup()),
                BoardScene.of(start.engine(), null));
    }

    /**
     * Says whether the match was cut short, under which rules and komi it was played, and which games were forfeited.
     */
    private static List<String> notes(Match match, Standings standings, Game start) {
        List<String> notes = new ArrayList<>();
        long played = standings.tally().games();
        if (played < match.games()) {
            notes.add(tr(
                    "The match was stopped after {0} of its {1} games.",
                    Digits.grouped(played), Digits.grouped(match.games())));
        }
        double komi = start.setup().komi();
        String rules = PageText.name(start.program());
        notes.add(
                komi == 0
                        ? tr("Played under {0}.", rules)
                        : tr("Played under {0}, with a komi of {1}.", rules, Digits.plain(komi)));
        notes.addAll(MatchText.forfeits(match, standings));
        return notes;
    }

    private static List<Share> shares(Match match, Standings standings) {
        Tally tally = standings.tally();
        List<Share> shares = new ArrayList<>();
        if (!match.isSelfPlay()) {
            shares.add(share("a", standings.wins(true), tally));
            shares.add(share("b", standings.wins(false), tally));
        }
        shares.add(share("black", tally.wins(Colour.BLACK), tally));
        shares.add(share("white", tally.wins(Colour.WHITE), tally));
        shares.add(share("draws", tally.draws(), tally));
        if (tally.unfinished() > 0) {
            shares.add(share("unfinished", tally.unfinished(), tally));
        }
        if (!match.isSample(standings)) {
            shares.replaceAll(share -> new Share(share.who, share.games, null, null));
        }
        return shares;
    }

    private static Share share(String who, long games, Tally tally) {
        Tally.Interval chance = tally.chance(games);
        return new Share(who, games, chance.low(), chance.high());
    }

    private static Opening opening(Standings.Opening opening, Setup setup) {
        List<Point> points = opening.move().points();
        return new Opening(
                MoveText.point(opening.move(), setup),
                points.isEmpty()
                        ? null
                        : BoardShape.place(points.get(0), setup.position().size()),
                opening.games(),
                opening.score());
    }
}
