package dolduk.runtime.interpreter;

import dolduk.runtime.engine.RandomMoves;
import dolduk.runtime.engine.SplitMix;
import dolduk.runtime.interpreter.state.State;

/** Plays random moves, by the method that suits the waiting {@code get}. */
final class RandomDraw implements RandomMoves {
    /** A method draws one move. Its two operations have the contracts of those in {@link RandomMoves}. */
    interface Method {
        boolean play(SplitMix random);

        int code();
    }

    private final MovePlayer player;
    private final State state;
    private final GetTable gets;
    private final EmptyPointDraw placements;
    private final Method others;
    private boolean placed;

    RandomDraw(MovePlayer player, State state, GetTable gets, Draw draw) {
        this.player = player;
        this.state = state;
        this.gets = gets;
        this.placements = new EmptyPointDraw(player.runner(), state);
        this.others = draw == Draw.EVEN ? new EvenDraw(player, state) : new PartDraw(player, state, gets);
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
        placed = gets.isPlacement(state.waiting);
        return placed ? placements.play(random) : others.play(random);
    }

    @Override
    public boolean settle() {
        return player.settle(null);
    }

    @Override
    public int code() {
        return placed ? placements.code() : others.code();
    }
}
