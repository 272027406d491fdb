package dolduk.search.shrink;

import dolduk.board.Bits;
import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.board.Part;
import dolduk.board.Point;
import dolduk.board.Position;
import dolduk.board.Size;
import dolduk.game.Game;
import dolduk.game.Setup;
import dolduk.record.RecordEntry;
import dolduk.search.StartingPoint;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * These methods make the edited copies of a game that the shrinker tries. A game's <em>items</em> are the stones that
 * it starts with, followed by the entries of its record.
 */
public final class Edits {
    private Edits() {}

    /** Returns the number of moves plus setup stones. A point that the record clears counts as a stone. */
    public static int size(StartingPoint game) {
        return items(withSplitSetups(game));
    }

    static int items(StartingPoint game) {
        return stones(game).size() + game.steps().size();
    }

    private static List<Point> stones(StartingPoint game) {
        Position board = game.setup().position();
        return board.geometry().points(Bits.union(board.holding(Position.BLACK), board.holding(Position.WHITE)));
    }

    /**
     * Returns the game with each mid-game setup entry split into one entry for each point. An entry is not split if it
     * sets more than plain stones, such as a kind of piece, a ko mark or a count of seeds.
     */
    static StartingPoint withSplitSetups(StartingPoint game) {
        List<RecordEntry> steps = new ArrayList<>();
        List<Point> none = List.of();
        for (RecordEntry entry : game.steps()) {
            if (entry instanceof RecordEntry.Setup stones && stones.hasOnlyStones()) {
                Colour side = stones.toMove();
                stones.empty().forEach(point -> steps.add(new RecordEntry.Setup(none, none, List.of(point), side)));
                stones.black().forEach(point -> steps.add(new RecordEntry.Setup(List.of(point), none, none, side)));
                stones.white().forEach(point -> steps.add(new RecordEntry.Setup(none, List.of(point), none, side)));
            } else {
                steps.add(entry);
            }
        }
        return withSteps(game, steps);
    }

    static StartingPoint withSteps(StartingPoint game, List<RecordEntry> steps) {
        return new StartingPoint(game.program(), game.setup(), steps);
    }

    /**
     * Returns the game without the items from {@code from} up to {@code to}. Removing a stone also clears its point's
     * kind of piece (such as king) and any other mark on that point.
     */
    static StartingPoint without(StartingPoint game, int from, int to) {
        List<Point> stones = stones(game);
        int count = stones.size();
        List<Point> gone = stones.subList(Math.min(from, count), Math.min(to, count));
        List<RecordEntry> steps = new ArrayList<>(game.steps());
        steps.subList(Math.max(0, from - count), Math.max(0, to - count)).clear();
        Setup setup = game.setup()
                .withPosition(game.setup()
                        .position()
                        .with(null, gone)
                        .withMarks(marks(game, point -> gone.contains(point) ? null : point)));
        return new StartingPoint(game.program(), setup, steps);
    }

    /** Returns the game with the colours taken off its moves, so that each is played by the side to move. */
    static StartingPoint inTurn(StartingPoint game) {
        return withSteps(
                game,
                game.steps().stream()
                        .map(entry -> entry instanceof RecordEntry.Play play
                                ? new RecordEntry.Play(Move.of(play.move().parts()))
                                : entry)
                        .toList());
    }

    /** Returns the game with its starting side changed to the side that makes its first move. */
    static StartingPoint begunByFirstMover(StartingPoint game) {
        Colour first = RecordEntry.moves(game.steps()).stream()
                .findFirst()
                .map(Move::colour)
                .orElse(null);
        return first == null
                ? game
                : new StartingPoint(game.program(), game.setup().withFirst(first), game.steps());
    }

    /**
     * Returns the game reordered so that the colours alternate. It works back from the last move until one colour has
     * no moves left.
     */
    static StartingPoint alternating(StartingPoint game) {
        List<RecordEntry> left = new ArrayList<>(game.steps());
        List<RecordEntry> steps = new ArrayList<>();
        Colour later = null;
        while (!left.isEmpty()) {
            int at = left.size() - 1;
            while (at >= 0 && later != null && colour(left.get(at)) == later) {
                at--;
            }
            steps.add(0, left.remove(at < 0 ? left.size() - 1 : at));
            later = colour(steps.get(0));
        }
        return withSteps(game, steps);
    }

    private static @Nullable Colour colour(RecordEntry entry) {
        return entry instanceof RecordEntry.Play play ? play.move().colour() : null;
    }

    /** Returns the game with its first {@code entries} entries replaced by a starting board that shows their result. */
    static StartingPoint setUpAfter(StartingPoint game, int entries) {
        Game played = game.replay().upTo(entries).game();
        Setup setup = game.setup().withPosition(played.position());
        return new StartingPoint(
                game.program(),
                setup,
                game.steps().subList(entries, game.steps().size()));
    }

    /**
     * Returns the game on a rectangular board with one row or column removed, along with the stones and moves in that
     * row or column.
     */
    static StartingPoint withoutLine(StartingPoint game, boolean row, int line) {
        Shift shift = point -> {
            int at = row ? point.row() : point.column();
            int back = at > line ? 1 : 0;
            return at == line ? null : new Point(point.row() - (row ? back : 0), point.column() - (row ? 0 : back));
        };
        Position old = game.setup().position();
        Size size = new Size(old.size().rows() - (row ? 1 : 0), old.size().columns() - (row ? 0 : 1));
        Position board = Position.empty(old.geometry().shape().resized(size))
                .with(Colour.BLACK, shift.all(old.stones(Colour.BLACK)))
                .with(Colour.WHITE, shift.all(old.stones(Colour.WHITE)));
        List<RecordEntry> steps = new ArrayList<>();
        for (RecordEntry entry : game.steps()) {
            if (entry instanceof RecordEntry.Setup stones) {
                steps.add(new RecordEntry.Setup(
                        shift.all(stones.black()),
                        shift.all(stones.white()),
                        shift.all(stones.empty()),
                        stones.toMove()));
            } else if (entry instanceof RecordEntry.Play play) {
                shifted(play.move(), shift).ifPresent(move -> steps.add(new RecordEntry.Play(move)));
            }
        }
        Setup setup = game.setup().withPosition(board.reducedTo(old.equipment()).withMarks(marks(game, shift)));
        return withSplitSetups(new StartingPoint(game.program(), setup, steps));
    }

    /** A shift maps a point to its place on the smaller board, or to null if its row or column was removed. */
    private interface Shift {
        @Nullable
        Point of(Point point);

        default List<Point> all(List<Point> points) {
            return points.stream().map(this::of).filter(Objects::nonNull).toList();
        }
    }

    private static Optional<Move> shifted(Move move, Shift shift) {
        List<Part> parts = new ArrayList<>();
        for (Part part : move.parts()) {
            Part moved = part instanceof Point point ? shift.of(point) : part;
            if (moved == null) {
                return Optional.empty();
            }
            parts.add(moved);
        }
        Colour colour = move.colour();
        return Optional.of(colour == null ? Move.of(parts) : Move.of(parts).by(colour));
    }

    private static Map<String, List<Point>> marks(StartingPoint game, Shift shift) {
        Map<String, List<Point>> marks = new LinkedHashMap<>();
        game.setup().position().marks().forEach((mark, points) -> marks.put(mark, shift.all(points)));

        return marks;
    }
}
