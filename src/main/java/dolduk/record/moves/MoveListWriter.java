package dolduk.record.moves;

import dolduk.board.Colour;
import dolduk.board.Coords;
import dolduk.board.Move;
import dolduk.board.NumberText;
import dolduk.board.Point;
import dolduk.board.Position;
import dolduk.board.Size;
import dolduk.diagnostic.Digits;
import dolduk.diagnostic.TerminalText;
import dolduk.record.GameInfo;
import dolduk.record.GameRecord;
import dolduk.record.OptionSetting;
import dolduk.record.RecordEntry;
import dolduk.record.RecordSettings;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes any game as a move list, with the {@link ListDirectives} that are needed for the game to be read back with
 * nothing lost.
 */
public final class MoveListWriter {
    private final StringBuilder text = new StringBuilder();
    private final Coords coords;
    private final Size size;

    private MoveListWriter(Coords coords, Size size) {
        this.coords = coords;
        this.size = size;
    }

    /**
     * Returns the game as the text of a move list.
     *
     * @param info the players, result and the like; only its first comment is written, as {@code #} lines at the top
     */
    public static String write(GameRecord game, RecordSettings settings, Coords coords, GameInfo info) {
        MoveListWriter writer = new MoveListWriter(coords, game.size());
        info.comment().lines().forEach(line -> writer.line("# " + TerminalText.printable(line)));
        OptionSetting.written(info.fields()).forEach(field -> writer.line("@info " + field));
        writer.start(game, settings);
        if (game.beginsWithSetup()) {
            writer.line(ListDirectives.BEGIN);
        }
        int number = 0;
        for (RecordEntry step : game.steps()) {
            if (step instanceof RecordEntry.Setup stones) {
                writer.setup(stones.black(), stones.white(), stones.empty());
                writer.marks(stones.marks());
                Position after = stones.applyTo(game.start());
                stones.numbers()
                        .keySet()
                        .forEach(name -> writer.line("@number "
                                + NumberText.line(after, after.equipment().numberNamed(name), coords)));
                writer.toMove(stones.toMove());
            } else if (step instanceof RecordEntry.Play play) {
                writer.move(++number, play.move());
            }
        }
        List<Point> agreed = game.facts().agreed();
        if (agreed != null) {
            writer.line(
                    agreed.isEmpty()
                            ? "@agree"
                            : writer.listed("@agree", agreed).strip());
        }
        return writer.text.toString();
    }

    private void start(GameRecord game, RecordSettings settings) {
        if (settings.board() != null) {
            line("@board " + settings.board());
        }
        line("@coords " + coords.word());
        OptionSetting.written(settings.options()).forEach(option -> line("@set " + option));
        if (game.statedKomi() != null) {
            line("@komi " + Digits.plain(game.komi()));
        }
        if (game.facts().handicap() > 0) {
            line("@handicap " + game.facts().handicap());
        }
        toMove(game.toMove());
        setup(game.start().stones(Colour.BLACK), game.start().stones(Colour.WHITE), List.of());
        marks(game.marks());
        NumberText.lines(game.start(), coords).forEach(number -> line("@number " + number));
    }

    private void marks(Map<String, List<Point>> marks) {
        marks.forEach((mark, points) -> line("@mark \"" + mark + "\""
                + (points.isEmpty() ? "" : listed("", points).substring(1))));
    }

    private void toMove(@Nullable Colour side) {
        if (side != null) {
            line("@to-move " + side);
        }
    }

    private void setup(List<Point> black, List<Point> white, List<Point> empty) {
        String points = listed("black", black) + listed("white", white) + listed("empty", empty);
        if (!points.isEmpty()) {
            line("@setup" + points);
        }
    }

    private String listed(String word, List<Point> points) {
        StringBuilder list = new StringBuilder(points.isEmpty() ? "" : " " + word);
        points.forEach(point -> list.append(' ').append(coords.format(point, size)));
        return list.toString();
    }

    /**
     * Writes a move. A colon follows the colour, so that the colour is not mistaken for a move in a program that
     * accepts the word "black" or "white".
     */
    private void move(int number, Move move) {
        line(number + ". " + (move.colour() == null ? "" : move.colour() + ": ") + coords.format(move, size));
    }

    private void line(String line) {
        text.append(line).append('\n');
    }
}
