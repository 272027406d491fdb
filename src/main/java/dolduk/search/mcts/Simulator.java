package dolduk.search.mcts;

import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.runtime.engine.Adviser;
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
import java.util.Objects;
import java.util.function.IntPredicate;

/** A simulator is one thread's copy of the game, on which it plays simulations from the root and undoes them. */
final class Simulator {
    private static final int NO_MOVE = Integer.MIN_VALUE;
    private static final int MOVES_BETWEEN_CHECKS = 32;

    /** One simulation adds at most this many further nodes to see how an exchange of captures ends. */
    private static final int MOST_EXCHANGES = 6;

    /**
     * A move that improves the program's evaluation by this much, as a capture does, may be the start of an exchange.
     */
    private static final int LEAST_GAIN = 75;

    /**
     * A simulation that evaluates many moves counts as one iteration for every this many. Otherwise a number of
     * iterations that takes seconds in one game would take many minutes in a game with thousands of legal moves.
     */
    private static final int EVALUATIONS_PER_ITERATION = 100;

    private final Engine engine;
    private final Adviser adviser;
    private final RandomMoves randomMoves;
    private final Colour side;
    private final Scorer scorer;
    private final Guide guide;
    private final Expander expander;
    private final DecisiveMoves decisiveMoves;
    private final SearchControl control;
    private final int longestPlayout;

    /** Creates a simulator on an engine at the root, where {@code side} is to move even if it is out of turn. */
    Simulator(
            Engine engine,
            Colour side,
            Scorer scorer,
            Guide guide,
            DecisiveMoves decisiveMoves,
            SearchControl control) {
        this.guide = guide;
        this.engine = engine;
        this.adviser = engine.adviser();
        this.randomMoves =
                guide == Guide.POINTS ? adviser.randomMoves() : engine.randomMoves(RandomMoves.Draw.BY_PARTS);
        this.side = side;
        this.scorer = scorer;
        this.expander = new Expander(engine, adviser, scorer, guide);
        this.decisiveMoves = decisiveMoves;
        this.control = control;
        this.longestPlayout = Mcts.longGame(engine.position().size());
    }

    TreeNode expandRoot(IntPredicate allowed) {
        return expand(side, new IntList(), allowed);
    }

    /** Plays the simulation, and sets its reward or its failure. If the deadline passes first, it sets neither. */
    void play(Simulation simulation, Deadline deadline) {
        engine.mark();
        try {
            control.check();
            descend(simulation);
            TreeNode grown = simulation.expands ? expand(engine.side(), simulation.codes, code -> true) : null;
            if (grown != null && guide == Guide.WORTH) {
                followExchanges(grown, simulation.codes, MOST_EXCHANGES);
                simulation.iterations = Math.max(1, movesBelow(grown) / EVALUATIONS_PER_ITERATION);
            }
            simulation.grown = grown;
            int proof = grown == null ? Proof.UNKNOWN : grown.proof();
            if (grown != null && proof != Proof.UNKNOWN) {
                simulation.reward = Proof.reward(proof, grown.black);
            } else if (guide == Guide.WORTH) {
                // The result is the evaluations stored in the new node, so this reward only marks the simulation as
                // played.
                simulation.reward = 1;
            } else if (playOut(simulation, deadline)) {
                simulation.reward = scorer.reward(engine);
                simulation.ended = !engine.isWaiting();
            }
        } catch (Adviser.Failed failed) {
            simulation.failure = failure(failed, simulation.codes);
        } catch (TurnFailed | SearchStopped failure) {
            simulation.failure = failure;
        } finally {
            engine.undo();
        }
    }

    private static int movesBelow(TreeNode node) {
        int moves = node.size();
        for (TreeNode child : node.children) {
            moves += child == null ? 0 : movesBelow(child);
        }
        return moves;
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

    private TreeNode expand(Colour mover, IntList played, IntPredicate allowed) {
        MoveCursor moves = engine.moves(mover);
        try {
            return expander.expand(moves, mover == Colour.BLACK, allowed);
        } catch (RunError error) {
            throw failure(error, played, played.size(), moves.move());
        } catch (Adviser.Failed failed) {
            throw failure(failed, played);
        }
    }

    /**
     * Runs a quiescence search. While the node's best move is untried and gains a lot, as a capture does, that move is
     * expanded too, because the opponent's reply may win the gain back. Returns how many of the {@code allowed} nodes
     * are still unused.
     */
    private int followExchanges(TreeNode node, IntList played, int allowed) {
        Leads leads = Objects.requireNonNull(node.leads);
        int left = allowed;
        long now = node.size() == 0 ? 0 : (node.black ? 1 : -1) * adviser.blacksLead();
        while (left > 0 && node.proof() == Proof.UNKNOWN) {
            int edge = leads.best();
            if (node.visits[edge] > 0 || node.proofs[edge] != Proof.UNKNOWN || leads.of(edge) < now + LEAST_GAIN) {
                break;
            }
            if (!plays(node.codes[edge], played)) {
                throw new IllegalStateException("a move that was accepted is now refused");
            }
            played.add(node.codes[edge]);
            try {
                TreeNode child = expand(engine.side(), played, code -> true);
                left = followExchanges(child, played, left - 1);
                node.adopt(edge, child);
                leads.backUp(edge);
            } finally {
                played.removeLast();
                engine.undo();
            }
        }
        return left;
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

    /** If the side to move has no legal move, takes the jump in {@code get … stuck goto LABEL}. Returns whether it jumped. */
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
            if (plays(win.code(), simulation.codes)) {
                return win.code();
            }
        }
        try {
            return randomMoves.play(simulation.random) ? randomMoves.code() : NO_MOVE;
        } catch (RunError error) {
            throw failure(error, simulation.codes, simulation.codes.size(), engine.move(randomMoves.code()));
        }
    }

    private boolean plays(int code, IntList played) {
        try {
            return engine.play(code) == Verdict.ACCEPTED;
        } catch (RunError error) {
            throw failure(error, played, played.size(), engine.move(code));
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
        List<Move> moves = moves(codes, played);
        moves.add(failing);
        return control.failure(error, moves);
    }

    private RuntimeException failure(Adviser.Failed failed, IntList codes) {
        return control.failure(failed.error(), moves(codes, codes.size()));
    }

    private List<Move> moves(IntList codes, int count) {
        List<Move> moves = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            moves.add(engine.move(codes.get(i)));
        }
        return moves;
    }
}
