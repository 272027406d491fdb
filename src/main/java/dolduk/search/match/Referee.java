package dolduk.search.match;

import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.diagnostic.UserError;
import dolduk.game.Game;
import dolduk.game.Result;
import dolduk.runtime.engine.Ending;
import dolduk.runtime.engine.Engine;
import dolduk.runtime.engine.MoveCursor;
import dolduk.runtime.engine.RunError;
import dolduk.runtime.engine.SplitMix;
import dolduk.runtime.engine.Verdict;
import dolduk.search.EngineTracker;
import dolduk.search.SearchControl;
import dolduk.search.StartingPoint;
import dolduk.search.TurnFailed;
import dolduk.search.play.Forfeit;
import dolduk.search.play.Player;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A referee runs a match's games between one pair of players, one game after another. */
final class Referee {
    private final Match match;
    private final Player a;
    private final Player b;
    private final SearchControl control;
    private final EngineTracker tracker;

    Referee(Match match, Player a, Player b, SearchControl control) {
        this.match = match;
        this.a = a;
        this.b = b;
        this.control = control;
        this.tracker = new EngineTracker(control);
    }

    /**
     * Plays the game with that number, counted from 1.
     *
     * @throws TurnFailed if the program has a run-time error; its moves are those since the match's starting point
     */
    MatchGame play(long number) {
        control.check();
        Colour colourOfA = number % 2 == 1 ? Colour.BLACK : Colour.WHITE;
        SplitMix seeds = new SplitMix(match.seed(), number);
        a.newGame(seeds.next());
        b.newGame(seeds.next());
        List<Move> moves = new ArrayList<>();
        List<Long> choices = new ArrayList<>();
        Engine engine = tracker.at(match.start());
        engine.mark();
        try {
            for (StartingPoint place = match.start(); ; ) {
                long legal = countMoves(engine);
                Ending ending = engine.ending();
                List<List<Point>> opinions = ending == null || ending.agreement() == null ? List.of() : opinions(place);
                if (!opinions.isEmpty()) {
                    return counted(
                            new MatchGame(number, colourOfA, moves, choices, null, false, null, null, true),
                            place.game(),
                            opinions);
                } else if (legal == 0 || moves.size() == match.maxMoves()) {
                    Result result =
                            Result.of(engine.ending(), place.setup().komi()).orElse(null);
                    return new MatchGame(number, colourOfA, moves, choices, result, legal > 0, null, null, false);
                }
                Colour side = engine.side();
                Move move = (side == colourOfA ? a : b)
                        .choose(place, side)
                        .orElseThrow()
                        .unlessResigned()
                        .move()
                        .by(side);
                // A stopped player still returns a move, but not the one it would have chosen, so the game is dropped.
                control.check();
                play(engine, move);
                moves.add(move);
                choices.add(legal);
                place = place.then(List.of(move));
            }
        } catch (Forfeit forfeit) {
            Result result = new Result(engine.side().opposite(), null);
            return new MatchGame(number, colourOfA, moves, choices, result, false, forfeit.why(), null, false);
        } catch (TurnFailed failure) {
            throw failure.after(moves);
        } finally {
            engine.undo();
        }
    }

    private List<List<Point>> opinions(StartingPoint end) {
        return Stream.of(a, b)
                .flatMap(player -> player.deadStones(end).stream())
                .toList();
    }

    /**
     * Scores a disputed game using each player's list of dead stones. The game stays disputed if the lists differ, or
     * if the program refuses one of them.
     */
    private static MatchGame counted(MatchGame disputed, Game game, List<List<Point>> opinions) {
        Set<List<Point>> widened = new HashSet<>();
        try {
            for (List<Point> stones : opinions) {
                game.agreeOn(stones);
                widened.add(game.agreed());
            }
        } catch (UserError refused) {
            return disputed;
        }
        return widened.size() > 1
                ? disputed
                : new MatchGame(
                        disputed.number(),
                        disputed.colourOfA(),
                        disputed.moves(),
                        disputed.choices(),
                        game.result().orElse(null),
                        false,
                        null,
                        game.agreed(),
                        false);
    }

    private long countMoves(Engine engine) {
        MoveCursor cursor = engine.moves();
        try {
            return cursor.count();
        } catch (RunError error) {
            throw control.failure(error, List.of(cursor.move()));
        }
    }

    private void play(Engine engine, Move move) {
        try {
            if (engine.play(move, null) != Verdict.ACCEPTED) {
                throw new IllegalStateException("a player chose a move that is refused");
            }
        } catch (RunError error) {
            throw control.failure(error, List.of(move));
        }
        engine.merge();
    }
}
