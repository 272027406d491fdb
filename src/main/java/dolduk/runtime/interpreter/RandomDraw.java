package dolduk.runtime.interpreter;

import dolduk.runtime.engine.RandomMoves;
import dolduk.runtime.engine.SplitMix;
import dolduk.runtime.interpreter.state.State;

/**
 * Plays random moves, by the method that suits the {@code get} statement at which the program is waiting for a move.
 */
final class RandomDraw implements RandomMoves {
    /**
     * A method is one way of drawing a random move. Its operations have the same contracts as the ones with those names
     * in {@link RandomMoves}.
     */
    interface Method {
        boolean play(SplitMix random);

        int code();
    }

    private final MovePlayer player;
    private final State state;
    private final GetTable gets;
    private final EmptyPointDraw placements;
    private final Method byParts;
    private final Method wholeMoves;
    private Method latest;

    RandomDraw(MovePlayer player, State state, GetTable gets, Draw draw) {
        this.player = player;
        this.state = state;
        this.gets = gets;
        this.placements = new EmptyPointDraw(player.runner(), state);
        PartialMove move = new PartialMove(player, state, gets);
        this.byParts = new PartDraw(move);
        this.wholeMoves = draw == Draw.EVEN ? new EvenDraw(move, state, gets.endings()) : byParts;
        this.latest = placements;
    }

    @Override
    public void restart() {
        placements.restart();
    }

    @Override
    public boolean play(SplitMix random) {
        if (state.waiting == State.RUNNING) {
            return false;
        }
        latest = gets.isPlacement(state.waiting)
                ? placements
                : gets.endings().mayContinue(state.waiting) ? wholeMoves : byParts;
        return latest.play(random);
    }

    @Override
    public boolean settle() {
        return player.settle(null);
    }

    @Override
    public int code() {
        return latest.code();
    }
}
