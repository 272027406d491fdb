package dolduk.search.mcts;

import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.runtime.engine.Engine;
import dolduk.runtime.engine.MoveCursor;
import dolduk.runtime.engine.RandomMoves;
import dolduk.runtime.engine.RunError;
import dolduk.runtime.engine.Verdict;
import dolduk.search.SearchControl;
import dolduk.search.SearchStopped;
import dolduk.search.TurnFailed;
import java.util.ArrayList;
import java.util.List;

/** A simulator is one thread's copy of the game, on which it plays simulations from the root and undoes them. */
final class Simulator {
    private static final int NO_MOVE = Integer.MIN_VALUE;
    private static final int MOVES_BETWEEN_CHECKS = 32;

    private final Engine engine;
    private final RandomMoves randomMoves;
    private final Colour side;
    private final Scorer scorer;
    private final Expander expander;
    private final DecisiveMoves decisiveMoves;
    private final SearchControl control;
    private final int longestPlayout;

    /** Creates a simulator on an engine at the root, where {@code side} is to move even if it is out of turn. */
    Simulator(Engine engine, Colour side, Scorer scorer, DecisiveMoves decisiveMoves, SearchControl control) {
        this.engine = engine;
        this.randomMoves = engine.randomMoves(RandomMoves.Draw.BY_PARTS);
        this.side = side;
        this.scorer = scorer;
        this.expander = new Expander(scorer);
        this.decisiveMoves = decisiveMoves;
        this.control = control;
        this.longestPlayout = Mcts.longGame(engine.position().size());
    }

    TreeNode expandRoot() {
        return expand(side, new IntList());
    }

    /** Plays the simulation, and sets its reward or its failure. If the deadline passes first, it sets neither. */
    void play(Simulation simulation, Deadline deadline) {
        engine.mark();
        try {
            control.check();
            descend(simulation);
            TreeNode grown = simulation.expands ? expand(engine.side(), simulation.codes) : null;
            simulation.grown = grown;
            int proof = grown == null ? Proof.UNKNOWN : grown.proof();
            if (grown != null && proof != Proof.UNKNOWN) {
                simulation.reward = Proof.reward(proof, grown.black);
            } else if (playOut(simulation, deadline)) {
                simulation.reward = scorer.reward(engine);
                simulation.ended = !engine.isWaiting();
            }
        } catch (TurnFailed | SearchStopped failure) {
            simulation.failure = failure;
        } finally {
            engine.undo();
        }
    }

    private void descend(Simulation simulation) {
        for (int i = 0; i < simulation.codes.size(); i++) {
            int code = simulation.codes.get(i);
            Colour mover = i == 0 ? side : engine.side();
            try {
                Verdict verdict = mover == engine.side()
                        ? engine.play(code)
                        : engine.play(engine.move(code).by(mover), null);
                if (verdict != Verdict.ACCEPTED) {
                    throw new IllegalStateException("a move that was accepted is now refused");
                }
            } catch (RunError error) {
                throw failure(error, simulation.codes, i, engine.move(code));
            }
            engine.merge();
            simulation.keys.add(MoveKeys.ofMove(engine.parts(code), mover == Colour.BLACK));
        }
    }

    private TreeNode expand(Colour mover, IntList played) {
        MoveCursor moves = engine.moves(mover);
        try {
            return expander.expand(engine, moves, mover == Colour.BLACK);
        } catch (RunError error) {
            throw failure(error, played, played.size(), moves.move());
        }
    }

    /** Plays until the game ends, no move is legal or the length limit is reached. Returns false if time ran out. */
    private boolean playOut(Simulation simulation, Deadline deadline) {
        randomMoves.restart();
        for (int length = 1; length <= longestPlayout && engine.isWaiting(); length++) {
            if (length % MOVES_BETWEEN_CHECKS == 0) {
                control.check();
                if (deadline.hasPassed()) {
                    return false;
                }
            }
            boolean black = engine.side() == Colour.BLACK;
            int code = playOne(simulation, black);
            if (code != NO_MOVE) {
                engine.merge();
                note(simulation, code, black);
            } else if (!settle(simulation)) {
                return true;
            }
        }
        settle(simulation);
        return true;
    }

    /** Follows the {@code stuck} label if the latest move has left none legal, and tells whether it did. */
    private boolean settle(Simulation simulation) {
        try {
            return randomMoves.settle();
        } catch (RunError error) {
            int last = simulation.codes.size() - 1;
            throw failure(error, simulation.codes, last, engine.move(simulation.codes.get(last)));
        }
    }

    /** Plays a decisive move if one is legal, and otherwise a random one. Returns its code, or {@link #NO_MOVE}. */
    private int playOne(Simulation simulation, boolean black) {
        for (DecisiveMoves.Win win : decisiveMoves.of(black)) {
            if (plays(win.code(), simulation)) {
                return win.code();
            }
        }
        try {
            return randomMoves.play(simulation.random) ? randomMoves.code() : NO_MOVE;
        } catch (RunError error) {
            throw failure(error, simulation.codes, simulation.codes.size(), engine.move(randomMoves.code()));
        }
    }

    private boolean plays(int code, Simulation simulation) {
        try {
            return engine.play(code) == Verdict.ACCEPTED;
        } catch (RunError error) {
            throw failure(error, simulation.codes, simulation.codes.size(), engine.move(code));
        }
    }

    private void note(Simulation simulation, int code, boolean black) {
        int[] parts = engine.parts(code);
        int key = MoveKeys.ofMove(parts, black);
        simulation.codes.add(code);
        simulation.keys.add(key);
        simulation.raveKeys.add(key);
        for (int place = 0; parts.length > 1 && place < parts.length; place++) {
            simulation.raveKeys.add(MoveKeys.ofPart(parts, place, black));
        }
    }

    private RuntimeException failure(RunError error, IntList codes, int played, Move failing) {
        List<Move> moves = new ArrayList<>();
        for (int i = 0; i < played; i++) {
            moves.add(engine.move(codes.get(i)));
        }
        moves.add(failing);
        return control.failure(error, moves);
    }
}
