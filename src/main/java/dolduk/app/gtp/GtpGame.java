package dolduk.app.gtp;

import dolduk.board.Colour;
import dolduk.board.Coords;
import dolduk.board.Flood;
import dolduk.board.Geometry;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.board.Position;
import dolduk.game.Game;
import dolduk.game.Refusal;
import dolduk.game.Result;
import dolduk.game.Session;
import dolduk.record.RecordEntry;
import dolduk.search.play.Vertices;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A game with the extra state that GTP needs. Either side may move at any time, and play may resume after two passes have ended the game. To resume, the second pass is taken back; undoing the resuming move restores it. */
final class GtpGame {
    /**
     * What the protocol needs to know about one turn that the controller can undo. The move itself is in the session.
     *
     * @param swapsSides whether the players changed colours instead of moving, which the game does not see
     * @param lifted the pass that was taken back to let the move be played
     * @param blackLost how many black stones the move took off the board
     */
    private record Entry(boolean swapsSides, @Nullable Move lifted, int blackLost, int whiteLost) {}

    private static final Entry SWAP_OF_SIDES = new Entry(true, null, 0, 0);

    private final Session session;
    private final Game game;
    private final List<Entry> turns = new ArrayList<>();
    private Vertices vertices;
    private @Nullable Move lastRefused;

    /** This is the position after the latest move that the engine chose itself. */
    private @Nullable Position generated;

    GtpGame(Session session) {
        this.session = session;
        this.game = session.game();
        this.vertices = new Vertices(game.program(), game.setup());
    }

    Session session() {
        return session;
    }

    /** Returns the game for reading only. Moves must go through {@link #play}. */
    Game game() {
        return game;
    }

    Vertices vertices() {
        return vertices;
    }

    void useCoords(Coords coords) {
        vertices = vertices.withCoords(coords);
    }

    /** Counts the moves that the controller knows of. */
    int moves() {
        return turns.size();
    }

    Optional<Refusal> play(Move move) {
        Move coloured = coloured(move);
        Move lifted = liftFinalPass();
        Position before = game.position();
        int entries = turns.size();
        try {
            Optional<Refusal> refusal = session.play(coloured);
            lastRefused = refusal.isPresent() ? move : null;
            if (refusal.isEmpty()) {
                turns.add(entry(before, coloured, lifted));
            }
            return refusal;
        } finally {
            putBack(turns.size() == entries ? lifted : null);
        }
    }

    /**
     * Gives a colour to a move that has none. That is normally the side to move. If two passes have ended the game, it
     * is the side that passed first.
     */
    private Move coloured(Move move) {
        Move firstPass = isEndedByPasses() ? moveBack(2) : null;
        Colour side = firstPass == null ? game.next() : Objects.requireNonNull(firstPass.colour());
        return move.colour() == null ? move.by(side) : move;
    }

    /**
     * Evaluates a question about the next move. If two passes have ended the game, the second pass is taken back during
     * the evaluation, as {@link #play} would do.
     */
    <T> T resumed(Supplier<T> question) {
        Move lifted = liftFinalPass();
        try {
            return question.get();
        } finally {
            putBack(lifted);
        }
    }

    boolean isEndedByPasses() {
        Move last = moveBack(1);
        Move before = moveBack(2);
        return game.isOver() && last != null && last.isPass() && before != null && before.isPass();
    }

    /**
     * Returns the last move if {@code count} is 1, and the move before it if {@code count} is 2. Returns null if that
     * turn was a swap of sides or does not exist.
     */
    private @Nullable Move moveBack(int count) {
        if (turns.size() < count || turns.get(turns.size() - count).swapsSides) {
            return null;
        }
        Entry last = turns.get(turns.size() - 1);
        return count == 2 && last.lifted != null ? last.lifted : game.moveBack(last.swapsSides ? 1 : count);
    }

    private @Nullable Move liftFinalPass() {
        Move last = moveBack(1);
        return isEndedByPasses() && session.undo() ? last : null;
    }

    private void putBack(@Nullable Move lifted) {
        if (lifted != null) {
            session.play(lifted);
        }
    }

    /** Records that the players have exchanged colours. The game is unchanged, but {@code undo} counts this as a turn. */
    void swapSides() {
        turns.add(SWAP_OF_SIDES);
    }

    /** Runs a command that moves for the given side. Older Hex controllers send {@code swap-pieces} when they mean a swap of sides. That becomes clear when the same colour moves next, and the earlier move is then reinterpreted. */
    <T> T moveBy(Colour side, GtpFailure.Work<T> command) throws GtpFailure {
        Move last = moveBack(1);
        if (last == null || !vertices.isSwap(last) || last.colour() != side) {
            return command.run();
        }
        undo();
        swapSides();
        int entries = turns.size();
        try {
            return command.run();
        } finally {
            if (turns.size() == entries) {
                Move refused = lastRefused;
                undo();
                play(last);
                lastRefused = refused;
            }
        }
    }

    /** Plays the next entry of the record that the session was opened on. */
    void redo() {
        Position before = game.position();
        RecordEntry next = session.replay().peek();
        if (session.redo() && next instanceof RecordEntry.Play play) {
            turns.add(entry(before, play.move(), null));
        }
    }

    private Entry entry(Position before, Move move, @Nullable Move lifted) {
        return new Entry(false, lifted, lost(before, move, Colour.BLACK), lost(before, move, Colour.WHITE));
    }

    /**
     * Counts the stones of a colour that a move captured. A move that names several points may vacate its starting
     * point, so for such a move the totals before and after are compared.
     */
    private int lost(Position before, Move move, Colour colour) {
        Point point = move.point();
        if (move.isPlain()) {
            return removed(point == null ? before : before.with(move.colour(), List.of(point)), colour);
        }
        return point == null
                ? 0
                : Math.max(
                        0,
                        before.stones(colour).size()
                                - game.position().stones(colour).size());
    }

    private int removed(Position before, Colour colour) {
        Position after = game.position();
        return (int) before.stones(colour).stream()
                .filter(point -> after.at(point) == null)
                .count();
    }

    boolean undo() {
        lastRefused = null;
        if (turns.isEmpty()) {
            return false;
        }
        Entry last = turns.remove(turns.size() - 1);
        if (!last.swapsSides) {
            session.undo();
            putBack(last.lifted);
        }
        return true;
    }

    /** Returns the last move that was refused in this position, if any. */
    Optional<Move> lastRefused() {
        return Optional.ofNullable(lastRefused);
    }

    int capturedBy(Colour side) {
        return turns.stream()
                .mapToInt(side == Colour.BLACK ? Entry::whiteLost : Entry::blackLost)
                .sum();
    }

    List<Point> emptyPoints() {
        Position position = game.position();
        return position.geometry().points(position.holding(Position.EMPTY));
    }

    /**
     * Lists the legal moves: points in reading order, then named moves such as {@code swap}, then the pass. The swap is
     * left out if the players have already swapped sides.
     */
    List<Move> legalMoves(Colour side) {
        return game.legalMoves(side).stream()
                .filter(move -> !vertices.isSwap(move) || !turns.contains(SWAP_OF_SIDES))
                .map(move -> move.by(side))
                .toList();
    }

    void noteGenerated() {
        generated = game.position();
    }

    /**
     * Lists the moves that {@code genmove} may answer. Hex's swap move is left out if this engine chose the previous
     * move itself. Being asked to move again then suggests that the players have already swapped sides, which HexGui
     * does not report.
     */
    List<Move> movesToGenerate(Colour side) {
        boolean ownMove = game.position().equals(generated);
        return legalMoves(side).stream()
                .filter(move -> !ownMove || !vertices.isSwap(move))
                .toList();
    }

    /** Lists each chain of stones, Black's first. */
    List<List<Point>> chains() {
        Geometry board = game.position().geometry();
        List<List<Point>> chains = new ArrayList<>();
        for (int colour : new int[] {Position.BLACK, Position.WHITE}) {
            long[] stones = game.position().holding(colour);
            for (long[] chain : new Flood(board).components(stones, stones)) {
                chains.add(board.points(chain));
            }
        }
        return chains;
    }

    /**
     * Returns the result of a finished game. For an unfinished game, returns the result that it would have if both
     * sides passed now.
     */
    Optional<Result> resultIfPassed() {
        int moves = game.moves();
        try {
            while (game.moves() < moves + 2 && game.isLegal(Move.PASS)) {
                game.play(Move.PASS);
            }
            return game.result();
        } finally {
            while (game.moves() > moves) {
                game.undo();
            }
        }
    }

    String format(List<Move> moves) {
        return vertices.format(moves);
    }

    String formatPoints(List<Point> points) {
        return format(points.stream().map(Move::at).toList());
    }
}
