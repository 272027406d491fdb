package dolduk.record.notation;

import dolduk.board.Size;
import dolduk.record.RecordText;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A kind of draughts, as listed for the {@code GameType} tag of Portable Draughts Notation (PDN) 3.0.
 *
 * @param rules the name of the rules, which becomes the value of a program's {@code given option}
 * @param first the side that opens, {@code W} or {@code B}
 * @param squares how the squares are named, in the tag's last two fields
 */
public record GameType(int number, String rules, String first, Size size, String squares) {
    private static final Size SMALL = Size.square(8);
    private static final Size LARGE = Size.square(10);
    private static final GameType ENGLISH = new GameType(21, "english", "B", SMALL, "N1,0");
    private static final List<GameType> ALL = List.of(
            new GameType(20, "international", "W", LARGE, "N2,0"),
            ENGLISH,
            new GameType(22, "italian", "W", SMALL, "N2,1"),
            new GameType(23, "pool", "B", SMALL, "N1,0"),
            new GameType(24, "spanish", "W", SMALL, "N1,1"),
            new GameType(25, "russian", "W", SMALL, "A0,0"),
            new GameType(26, "brazilian", "W", SMALL, "A0,0"),
            new GameType(27, "canadian", "W", Size.square(12), "N2,0"),
            new GameType(28, "portuguese", "W", SMALL, "N1,1"),
            new GameType(29, "czech", "W", SMALL, "A0,0"),
            new GameType(30, "turkish", "W", SMALL, "A0,0"),
            new GameType(31, "thai", "B", SMALL, "N2,0"),
            new GameType(40, "frisian", "W", LARGE, "N2,0"),
            new GameType(41, "spantsiretti", "W", new Size(8, 10), "A0,0"));

    /**
     * Returns the kind of draughts whose number is at the start of a {@code GameType} tag's value, or null if there is
     * none.
     */
    public static @Nullable GameType ofTag(String value) {
        int number = RecordText.number(value.split(",", -1)[0].strip());
        return ALL.stream().filter(type -> type.number == number).findFirst().orElse(null);
    }

    /** Returns the kind that has these rules, or else this number, or else English draughts. */
    public static GameType of(@Nullable String rules, int number) {
        return ALL.stream()
                .filter(type -> type.rules.equals(rules))
                .findFirst()
                .orElse(Objects.requireNonNullElse(ofTag(String.valueOf(number)), ENGLISH));
    }

    /**
     * Returns the tag's value for a game on this board. On the kind's usual board, the value is just the kind's number.
     */
    public String tag(Size board) {
        return board.equals(size) ? String.valueOf(number) : inFull(board);
    }

    String inFull(Size board) {
        return number + "," + first + "," + board.columns() + "," + board.rows() + "," + squares;
    }

    public Numbering numbering(Size board) {
        return Numbering.of(inFull(board));
    }
}
