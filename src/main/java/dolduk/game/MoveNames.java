package dolduk.game;

import dolduk.Internal;
import dolduk.board.Colour;
import dolduk.board.Coords;
import dolduk.board.Move;
import dolduk.board.Part;
import dolduk.board.Point;
import dolduk.board.Position;
import dolduk.lang.ir.CheckedProgram;
import dolduk.lang.ir.Option;
import dolduk.record.RecordEntry;
import dolduk.record.notation.Algebraic;
import dolduk.record.notation.GameType;
import dolduk.record.notation.Numbering;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Writes moves in a game's usual notation, such as {@code Nf3} in chess. {@link WrittenMoves} reads each text back as
 * the same move.
 */
@Internal
public final class MoveNames {
    private MoveNames() {}

    /**
     * Writes a move for the current position, in the notation that the program's {@code record} declaration implies. If
     * that notation cannot express the move, plain coordinates such as {@code E2-E4} are used.
     */
    public static String of(Game game, Move move) {
        return switch (TypedMoves.notation(game.program().rules().checked())) {
            case "pgn" -> algebraic(game, move);
            case "pdn" -> numbered(game, move);
            case "columns" -> column(game, move);
            default -> withCaptures(game, move);
        };
    }

    /** Tells whether the notation gives one number to a move of White's and Black's reply. */
    public static boolean areNumberedInPairs(Program program) {
        return TypedMoves.notation(program.rules().checked()).equals("pgn");
    }

    /** Tells whether a move is written as the number of its column. */
    public static boolean areColumns(Program program) {
        return TypedMoves.notation(program.rules().checked()).equals("columns");
    }

    /** Replays the entries from the setup, and returns each move written in the given notation. */
    public static List<String> ofAll(
            Program program, Setup setup, List<RecordEntry> entries, BiFunction<Game, Move, String> notation) {
        List<String> names = new ArrayList<>();
        Replay replay = new Replay(program, setup, entries);
        for (RecordEntry entry : entries) {
            if (entry instanceof RecordEntry.Play play) {
                Move move = play.move();
                names.add(
                        replay.hasStarted()
                                ? notation.apply(replay.game(), move)
                                : Coords.RENJU.format(move, setup.position().size()));
            }
            if (replay.hasNext()) {
                replay.next();
            }
        }
        return names;
    }

    /**
     * Returns the move in standard algebraic notation. It ends in {@code #} if the move wins, or in {@code +} if the
     * program reports a king or other piece in check after the move.
     */
    public static String algebraic(Game game, Move move) {
        Colour side = game.engine().mover(move);
        Map<String, List<Point>> before = game.marks();
        Outcome outcome = outcome(game, move);
        if (outcome == null || !TypedMoves.syntax(game.program()).isAlgebraic()) {
            return plain(game, move);
        }
        Coords coords = game.setup().coords() == Coords.ROWCOL
                ? Coords.GTP
                : game.setup().coords();
        String text = new Algebraic(game.position().size(), coords, game.legalMoves(side), before)
                .write(move, outcome.captures, outcome.marks);
        return text == null
                ? plain(game, move)
                : text + (outcome.wins ? "#" : outcome.checks && !hasPromotionSign(game) ? "+" : "");
    }

    /** Tells whether a {@code +} after a move would be read as a promotion. */
    private static boolean hasPromotionSign(Game game) {
        return TypedMoves.syntax(game.program()).pieces().containsValue("+");
    }

    /** Returns the move as PDN writes it for the program's kind of draughts, with every square that it visits. */
    static String numbered(Game game, Move move) {
        Numbering numbering = gameType(game.program()).numbering(game.position().size());
        List<Point> path = move.points();
        if (path.size() < Math.max(2, move.parts().size())
                || !numbering.squares().containsAll(path)) {
            return plain(game, move);
        }
        Outcome outcome = outcome(game, move);
        boolean captures = path.size() > 2 || (outcome != null && outcome.captures);
        return path.stream().map(numbering::name).collect(Collectors.joining(captures ? "x" : "-"));
    }

    static GameType gameType(Program program) {
        CheckedProgram checked = program.rules().checked();
        Option given = checked.symbols().givenOption();
        return GameType.of(
                given == null ? null : program.options().get(given.name()),
                checked.record() == null ? 0 : checked.record().game());
    }

    private static String column(Game game, Move move) {
        List<Point> legal = game.legalMoves().stream()
                .flatMap(each -> each.points().stream())
                .toList();
        return move.parts().size() == 1
                        && move.parts().get(0) instanceof Point point
                        && point.column() <= 9
                        && legal.stream()
                                .filter(each -> each.column() == point.column())
                                .toList()
                                .equals(List.of(point))
                ? String.valueOf(point.column())
                : plain(game, move);
    }

    /** Returns the move in Dolduk's own notation, with {@code x} in place of the hyphen before each enemy stone. */
    private static String withCaptures(Game game, Move move) {
        Position position = game.position();
        Colour enemy = game.engine().mover(move).opposite();
        StringBuilder text = new StringBuilder();
        for (Part part : move.parts()) {
            boolean captures = part instanceof Point point && position.contains(point) && position.at(point) == enemy;
            text.append(text.length() == 0 ? "" : captures ? "x" : "-").append(plain(game, Move.of(List.of(part))));
        }
        return text.toString();
    }

    private static String plain(Game game, Move move) {
        return game.setup().coords().format(move, game.position().size());
    }

    private record Outcome(boolean captures, boolean wins, boolean checks, Map<String, List<Point>> marks) {}

    /**
     * Plays the move, notes its effects and takes it back. Returns null if the move is refused or causes a run-time
     * error.
     */
    private static @Nullable Outcome outcome(Game game, Move move) {
        Colour side = game.engine().mover(move);
        int enemies = game.position().stones(side.opposite()).size();
        try {
            if (game.isOver() || !game.tryPlay(move)) {
                return null;
            }
        } catch (RunException failure) {
            return null;
        }
        Outcome outcome = new Outcome(
                game.position().stones(side.opposite()).size() < enemies,
                game.result().map(Result::winner).orElse(null) == side,
                Readings.showsCheck(game.engine()),
                game.marks());
        game.undo();
        return outcome;
    }
}
