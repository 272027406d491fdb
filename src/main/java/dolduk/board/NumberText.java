package dolduk.board;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Equipment.Form;
import dolduk.board.Equipment.Quantity;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.UserError;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Writes and reads a position's numbers, which are the counts that a rule program declares, such as the seeds in each
 * pit. Diagrams and move lists have one line for each number. The text is the same in every language. The forms are
 * {@code QUIET: 3}, {@code WALLS: black 10, white 9}, {@code HAND: black P=2 S=1, white -} and
 * {@code SEEDS: A1=4 B1=3}.
 */
public final class NumberText {
    private static final String NOTHING = "-";

    private NumberText() {}

    /** Returns a line for each of the position's numbers that has at least one non-zero value. */
    public static List<String> lines(Position position, Coords coords) {
        List<String> lines = new ArrayList<>();
        for (int number = 0; number < position.layers().numberCount(); number++) {
            if (Arrays.stream(position.layers().cells(number)).anyMatch(value -> value != 0)) {
                lines.add(line(position, number, coords));
            }
        }
        return lines;
    }

    public static String line(Position position, int number, Coords coords) {
        return position.equipment().numbers().get(number).name() + ": " + values(position, number, coords);
    }

    /** Returns the values of one number as text, which is the part of its line after the colon. */
    public static String values(Position position, int number, Coords coords) {
        int[] cells = position.layers().cells(number);
        Form form = position.equipment().numbers().get(number).form();
        if (form == Form.COUNTER) {
            return String.valueOf(cells[0]);
        } else if (form == Form.POINTS) {
            return pairs(
                    position.layers().onPoints(number, position.geometry()),
                    point -> coords.format(point, position.size()));
        }
        List<String> sides = new ArrayList<>();
        for (Colour side : Colour.values()) {
            sides.add(side + " "
                    + (form == Form.SIDES
                            ? cells[Position.code(side)]
                            : pairs(position.layers().inHand(number, side), letter -> letter)));
        }
        return String.join(", ", sides);
    }

    private static <K> String pairs(Map<K, Integer> values, Function<K, String> name) {
        List<String> pairs = new ArrayList<>();
        values.forEach((key, value) -> pairs.add(name.apply(key) + "=" + value));
        return pairs.isEmpty() ? NOTHING : String.join(" ", pairs);
    }

    /** Returns the index of the number whose name and colon start the line, or -1. */
    public static int numberOf(String line, Equipment equipment) {
        int colon = line.indexOf(':');
        return colon < 0 ? -1 : equipment.numberNamed(line.substring(0, colon).strip());
    }

    /**
     * Reads one line, and returns the position with the number that the line names set to the line's values.
     *
     * @throws UserError with no source location, if the line is not a valid line for one of the position's numbers
     */
    public static Position read(String line, Position position, Coords coords) {
        int number = numberOf(line, position.equipment());
        if (number < 0) {
            List<String> names =
                    position.equipment().numbers().stream().map(Quantity::name).toList();
            throw new UserError(
                    tr("{0} does not start with the name of a number and a colon", Problem.quote(line.strip())),
                    names.isEmpty()
                            ? tr("the program declares no number")
                            : tr("the program's numbers are {0}", String.join(", ", names)));
        }
        Form form = position.equipment().numbers().get(number).form();
        int[] cells = new int[position.layers().cells(number).length];
        boolean[] given = new boolean[cells.length];
        Colour side = null;
        String values = line.substring(line.indexOf(':') + 1).strip().replaceAll("\\s*=\\s*", "=");
        for (String word : values.split(",?\\s+|,(?=\\p{L})|,$", -1)) {
            if (word.length() > 1 && Colour.parse(word) != null && (form == Form.SIDES || form == Form.HAND)) {
                side = Colour.parse(word);
            } else if (!word.isEmpty() && !word.equals(NOTHING)) {
                int equals = word.indexOf('=');
                int cell = cell(form, side, word.substring(0, Math.max(0, equals)), position, coords);
                Integer value = value(word.substring(equals + 1));
                if (cell < 0 || value == null || given[cell]) {
                    throw misread(
                            tr("{0} does not belong in this line", Problem.quote(word)), position, number, coords);
                }
                given[cell] = true;
                cells[cell] = value;
            }
        }
        if ((form == Form.SIDES || form == Form.COUNTER) && !(given[0] && given[given.length - 1])) {
            throw misread(tr("a value is missing from this line"), position, number, coords);
        }
        return position.withCells(number, cells);
    }

    /** Parses a decimal integer. Returns null if the text is not an integer, or does not fit in an {@code int}. */
    public static @Nullable Integer value(String digits) {
        if (!digits.matches("-?[0-9]{1,10}")) {
            return null;
        }
        long value = Long.parseLong(digits);
        return value == (int) value ? Integer.valueOf((int) value) : null;
    }

    private static int cell(Form form, @Nullable Colour side, String key, Position position, Coords coords) {
        int piece = position.equipment().kindOf(key);
        return switch (form) {
            case POINTS ->
                coords.parse(key, position.size())
                        .map(position.geometry()::index)
                        .orElse(-1);
            case SIDES -> side == null || !key.isEmpty() ? -1 : Position.code(side);
            case HAND -> side == null || piece < 0 ? -1 : Equipment.handCell(Position.code(side), piece);
            case COUNTER -> key.isEmpty() ? 0 : -1;
        };
    }

    private static UserError misread(String message, Position position, int number, Coords coords) {
        return new UserError(message, tr("write it as: {0}", example(position, number, coords)));
    }

    /** Returns an example of the number's line. */
    public static String example(Position position, int number, Coords coords) {
        Position blank = position.blank();
        boolean onPoints = position.equipment().numbers().get(number).form() == Form.POINTS;
        int cell = onPoints ? Bits.next(position.geometry().all(), 0) : 0;
        return line(blank.withCell(number, cell, 2), number, coords);
    }
}
