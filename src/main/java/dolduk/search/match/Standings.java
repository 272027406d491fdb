package dolduk.search.match;

import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.runtime.engine.MoveCursor;
import dolduk.search.playout.Tally;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What has come of a match's games. The order in which they are added makes no difference. */
public final class Standings {
    /** A first move: how often it was played, and how often its side then won and lost. */
    public record Opening(Move move, long games, long wins, long losses) {
        /** Its side's share of the points. A game that nobody won counts half. */
        public double score() {
            return (games + wins - losses) / (2.0 * games);
        }

        Opening plus(Opening other) {
            return new Opening(move, games + other.games, wins + other.wins, losses + other.losses);
        }
    }

    /** The games that had a move of some number, and their legal moves there in all. */
    private record Turns(long games, long choices) {
        Turns plus(Turns other) {
            return new Turns(games + other.games, choices + other.choices);
        }
    }

    private final boolean keepsGames;
    private final Tally all = new Tally();
    private final Tally withABlack = new Tally();
    private final Map<Move, Opening> openings = new TreeMap<>(MoveCursor::compare);
    private final List<Turns> turns = new ArrayList<>();
    private final Map<Long, MatchGame> kept = new TreeMap<>();
    private long mostChoices;

    public Standings(boolean keepsGames) {
        this.keepsGames = keepsGames;
    }

    synchronized void add(MatchGame game) {
        int length = game.moves().size();
        all.add(length, game.result(), game.cutOff());
        if (game.colourOfA() == Colour.BLACK) {
            withABlack.add(length, game.result(), game.cutOff());
        }
        if (length > 0) {
            Move first = game.moves().get(0);
            int won = game.winner() == first.colour() ? 1 : 0;
            openings.merge(first, new Opening(first, 1, won, game.winner() == null ? 0 : 1 - won), Opening::plus);
        }
        for (int i = 0; i < length; i++) {
            if (i == turns.size()) {
                turns.add(new Turns(0, 0));
            }
            turns.set(i, turns.get(i).plus(new Turns(1, game.choices().get(i))));
            mostChoices = Math.max(mostChoices, game.choices().get(i));
        }
        if (keepsGames || game.forfeit() != null) {
            kept.put(game.number(), game);
        }
    }

    /** The games by colour and by length. */
    public Tally tally() {
        return all;
    }

    /** The wins of A, or else of B, with that colour. */
    public long wins(boolean ofA, Colour side) {
        return ofA == (side == Colour.BLACK) ? withABlack.wins(side) : all.wins(side) - withABlack.wins(side);
    }

    public long wins(boolean ofA) {
        return wins(ofA, Colour.BLACK) + wins(ofA, Colour.WHITE);
    }

    /** The most played first. */
    public List<Opening> openings() {
        return openings.values().stream()
                .sorted(Comparator.comparingLong(Opening::games).reversed())
                .toList();
    }

    /** The mean number of legal moves that a move was chosen from; 0 if none was played. */
    public double branching() {
        return turns.isEmpty()
                ? 0
                : (double) turns.stream().mapToLong(Turns::choices).sum() / all.moves();
    }

    /** The same for the first move, the second, and so on. */
    public List<Double> branchingByMove() {
        return turns.stream().map(turn -> (double) turn.choices / turn.games).toList();
    }

    public long mostChoices() {
        return mostChoices;
    }

    /** In order: every game if that was asked for, and else only the forfeited ones. */
    public List<MatchGame> games() {
        return List.copyOf(kept.values());
    }

    public List<MatchGame> forfeits() {
        return kept.values().stream().filter(game -> game.forfeit() != null).toList();
    }
}
