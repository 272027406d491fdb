package dolduk.search.match;

import dolduk.search.GameQueue;
import dolduk.search.Outcome;
import dolduk.search.SearchControl;
import dolduk.search.SearchStopped;
import dolduk.search.StartingPoint;
import dolduk.search.TurnFailed;
import dolduk.search.Workers;
import dolduk.search.mcts.Mcts;
import dolduk.search.play.Player;
import dolduk.search.play.PlayerSpec;

/**
 * A match is a series of games between players A and B from one starting point. A is Black in the first game, and the
 * players swap colours after each.
 *
 * @param maxMoves the number of moves after which a game is cut off with no result
 * @param keepsGames whether the standings keep every game's moves
 */
public record Match(
        StartingPoint start, PlayerSpec a, PlayerSpec b, long games, long seed, int maxMoves, boolean keepsGames) {
    /** A factory creates the player that a spec names, running under the given control. */
    public interface PlayerFactory {
        Player player(PlayerSpec spec, SearchControl control);
    }

    /** Returns whether the same player has both sides, so that the match measures the game and not the players. */
    public boolean isSelfPlay() {
        return a.equals(b);
    }

    /**
     * Returns whether the games are a random sample, as confidence intervals require. The perfect player is
     * deterministic. An outside engine is taken to be deterministic too if its games repeat.
     */
    public boolean isSample(Standings standings) {
        if (a.hasLuck() || b.hasLuck()) {
            return true;
        }
        return (a.kind() == PlayerSpec.Kind.GTP || b.kind() == PlayerSpec.Kind.GTP) && standings.isVaried();
    }

    /** Plays the games, several at once if the players allow. The partial answer has the games that were complete. */
    public Outcome<Standings> play(PlayerFactory players, SearchControl control) {
        return play(players, control, new Standings(keepsGames));
    }

    /** Plays the games into empty standings that the caller supplies, so that it can read them as they grow. */
    public Outcome<Standings> play(PlayerFactory players, SearchControl control, Standings standings) {
        return control.run(() -> playAll(players, control, standings), () -> standings);
    }

    private Standings playAll(PlayerFactory players, SearchControl control, Standings standings) {
        int parallelGames = parallelGames(control.threads());
        GameQueue queue = new GameQueue(games);
        try (Workers workers = new Workers()) {
            workers.run(parallelGames, worker -> {
                int threads = (control.threads() + worker) / parallelGames;
                try (Player first = players.player(a, control.part(threads));
                        Player second = players.player(b, control.part(threads))) {
                    playAt(new Referee(this, first, second, control), queue, standings, control);
                }
            });
        }
        queue.throwFirstFailure();
        if (standings.tally().games() < games) {
            control.check();
        }
        return standings;
    }

    /** Returns how many games run at once: one for each thread, as long as their search trees fit in half the heap. */
    private int parallelGames(int threads) {
        long roomFor = Runtime.getRuntime().maxMemory() / 2 / (2 * Mcts.TREE_BYTES);
        return a.canBeCopied() && b.canBeCopied() ? (int) Math.min(Math.min(threads, games), roomFor) : 1;
    }

    private static void playAt(Referee referee, GameQueue queue, Standings standings, SearchControl control) {
        for (long game = queue.take(1); game >= 0; game = queue.take(1)) {
            try {
                standings.add(referee.play(game + 1));
                control.advance(1);
            } catch (TurnFailed failure) {
                queue.fail(game, failure);
            } catch (SearchStopped stopped) {
                control.stop(stopped.reason());
                return;
            }
        }
    }
}
