package dolduk.search.match;

import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.runtime.engine.MoveCursor;
import dolduk.search.playout.Tally;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The standings sum up a match's games. The order in which games are added makes no difference. */
public final class Standings {
    /** An opening is a first move, with how often it was played and how often the side that played it won and lost. */
    public record Opening(Move move, long games, long wins, long losses) {
        /**
         * Returns the average score of the side that played this move, where a win is 1, a loss is 0, and any other
         * game is 0.5.
         */
        public double score() {
            return (games + wins - losses) / (2.0 * games);
        }

        Opening plus(Opening other) {
            return new Opening(move, games + other.games, wins + other.wins, losses + other.losses);
        }
    }

    /** This sums up one move number: how many games reached it, and how many legal moves they had there in total. */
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

    /** This map holds the moves of one sample game for each colour that player A has had. */
    private final Map<Colour, List<Move>> examples = new EnumMap<>(Colour.class);

    private boolean varied;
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
        varied |= !examples.computeIfAbsent(game.colourOfA(), colour -> game.moves())
                .equals(game.moves());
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

    /** Returns whether two games in which the players had the same colours were different. */
    boolean isVaried() {
        return varied;
    }

    /** Returns the results by colour, and the lengths of the games. */
    public Tally tally() {
        return all;
    }

    /** Returns how many games a player won with that colour. The player is A if {@code ofA}, and otherwise B. */
    public long wins(boolean ofA, Colour side) {
        return ofA == (side == Colour.BLACK) ? withABlack.wins(side) : all.wins(side) - withABlack.wins(side);
    }

    public long wins(boolean ofA) {
        return wins(ofA, Colour.BLACK) + wins(ofA, Colour.WHITE);
    }

    /** Returns the first moves, with the most played first. */
    public List<Opening> openings() {
        return openings.values().stream()
                .sorted(Comparator.comparingLong(Opening::games).reversed())
                .toList();
    }

    /** Returns the mean number of legal moves over all turns, or 0 if no move was played. */
    public double branching() {
        return turns.isEmpty()
                ? 0
                : (double) turns.stream().mapToLong(Turns::choices).sum() / all.moves();
    }

    /** Returns the mean number of legal moves on the first turn, on the second turn, and so on. */
    public List<Double> branchingByMove() {
        return turns.stream().map(turn -> (double) turn.choices / turn.games).toList();
    }

    public long mostChoices() {
        return mostChoices;
    }

    /** Returns the games that were kept, in order: all of them if {@code keepsGames}, and otherwise the forfeits. */
    public List<MatchGame> games() {
        return List.copyOf(kept.values());
    }

    public List<MatchGame> forfeits() {
        return kept.values().stream().filter(game -> game.forfeit() != null).toList();
    }
}
