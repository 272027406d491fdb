package dolduk.programs.refereed;

import static org.assertj.core.api.Assertions.assertThat;

import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.board.Part;
import dolduk.board.Point;
import dolduk.board.Size;
import dolduk.board.Word;
import dolduk.game.Game;
import dolduk.game.Program;
import dolduk.game.Setup;
import dolduk.programs.Plays;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A game's rules written plainly in Java, as a list of whole moves with the board that each leaves. A board has X and O for
 * the sides' pieces, x and o for their kings and # for an arrow; an empty point is left out.
 */
abstract class PlainRules {
    static final int[][] SIDES = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    final Size size;
    Map<Point, Character> board = new HashMap<>();
    char mover = 'X';
    int played;

    PlainRules(Size size) {
        this.size = size;
    }

    /** Adds each legal move of the side to move, with the board that it leaves. */
    abstract void list(Map<Move, Map<Point, Character>> moves);

    /** Returns the result as SGF writes it, or null if the game goes on or ends only because the side to move has no move. */
    @Nullable
    String result() {
        return null;
    }

    /** Lets a subclass update its own state just before a move is made. */
    void notice(Move move, Map<Point, Character> after) {}

    final char other() {
        return mover == 'X' ? 'O' : 'X';
    }

    static String win(char side) {
        return side == 'X' ? "B+" : "W+";
    }

    final boolean isEmpty(Map<Point, Character> on, Point point) {
        return size.contains(point) && !on.containsKey(point);
    }

    static List<Point> pieces(Map<Point, Character> on, char side) {
        return on.keySet().stream()
                .filter(point -> Character.toUpperCase(on.get(point)) == side)
                .sorted()
                .toList();
    }

    final List<Point> points() {
        List<Point> points = new ArrayList<>();
        for (int i = 0; i < size.points(); i++) {
            points.add(new Point(i / size.columns() + 1, i % size.columns() + 1));
        }
        return points;
    }

    static Point step(Point from, int down, int right) {
        return new Point(from.row() + down, from.column() + right);
    }

    static Map<Point, Character> with(Map<Point, Character> on, Point point, @Nullable Character content) {
        Map<Point, Character> changed = new HashMap<>(on);
        changed.compute(point, (same, old) -> content);
        return changed;
    }

    static Map<Point, Character> moved(Map<Point, Character> on, Point from, Point to) {
        return with(with(on, from, null), to, on.get(from));
    }

    /** Returns the stones of one colour that are connected to this one. */
    static Set<Point> chain(Map<Point, Character> on, Point stone, int[][] directions) {
        Set<Point> chain = new TreeSet<>();
        List<Point> waiting = new ArrayList<>(List.of(stone));
        while (!waiting.isEmpty()) {
            Point point = waiting.remove(0);
            if (on.get(stone).equals(on.get(point)) && chain.add(point)) {
                for (int[] direction : directions) {
                    waiting.add(step(point, direction[0], direction[1]));
                }
            }
        }
        return chain;
    }

    /** Plays seeded games beside the program, comparing the board, the legal moves and the result throughout. Returns the results that occurred. */
    static Set<String> compare(Program program, Supplier<PlainRules> referees, int games) {
        Random random = new Random(games);
        Set<String> results = new TreeSet<>();
        for (int i = 0; i < games; i++) {
            results.add(referees.get().compare(program, random));
        }
        return results;
    }

    private String compare(Program program, Random random) {
        Game game = program.start(Setup.of(size));
        while (true) {
            assertThat(shown(game)).isEqualTo(board);
            Map<Move, Map<Point, Character>> moves = new LinkedHashMap<>();
            String result = result();
            if (result == null) {
                list(moves);
            }
            if (moves.isEmpty()) {
                assertThat(Plays.result(game))
                        .as("%s", game.position())
                        .isEqualTo(result != null ? result : win(other()));
                return Plays.result(game);
            }
            assertThat(game.next()).isEqualTo(mover == 'X' ? Colour.BLACK : Colour.WHITE);
            // The referees know no claims, so those are left out.
            List<Move> legal = game.legalMoves().stream()
                    .filter(move -> !move.parts().equals(List.of(new Word("draw"))))
                    .toList();
            assertThat(legal).hasSameSizeAs(moves.keySet());
            assertThat(Set.copyOf(legal)).as("%s", game.position()).isEqualTo(moves.keySet());
            Move move = legal.get(random.nextInt(legal.size()));
            Move wrong = damaged(move, random);
            if (!moves.containsKey(wrong)) {
                assertThat(game.play(wrong))
                        .as("%s in%n%s", wrong, game.position())
                        .isPresent();
            }
            assertThat(game.play(move)).isEmpty();
            notice(move, moves.get(move));
            board = moves.get(move);
            mover = other();
            played++;
        }
    }

    /** Returns the move with one part changed, added or dropped. */
    private Move damaged(Move move, Random random) {
        List<Part> parts = new ArrayList<>(move.parts());
        Point any = points().get(random.nextInt(size.points()));
        switch (random.nextInt(3)) {
            case 0 -> parts.set(random.nextInt(parts.size()), any);
            case 1 -> parts.add(any);
            default -> parts.remove(parts.size() - 1);
        }
        return parts.isEmpty() ? Move.PASS : Move.of(parts);
    }

    private static Map<Point, Character> shown(Game game) {
        Map<Point, Character> shown = new HashMap<>();
        game.position().stones(Colour.BLACK).forEach(point -> shown.put(point, 'X'));
        game.position().stones(Colour.WHITE).forEach(point -> shown.put(point, 'O'));
        game.marks()
                .values()
                .forEach(points -> points.forEach(
                        point -> shown.merge(point, '#', (piece, arrow) -> Character.toLowerCase(piece))));
        return shown;
    }
}
