package dolduk.record.moves;

import dolduk.board.Colour;
import dolduk.board.Word;
import dolduk.diagnostic.TerminalText;
import dolduk.record.GameInfo;
import dolduk.record.GameRecord;
import dolduk.record.OptionSetting;
import dolduk.record.RecordText;
import java.util.ArrayList;
import java.util.List;

/** Writes one game in the layout that {@link TagPairs} reads: tags, a comment, and then the moves. */
public final class TagWriter {
    /** This is the longest value of a tag that {@link TagPairs} can read back. */
    public static final int LONGEST_VALUE = 1000;

    /** The PGN standard allows this many characters in a name, such as a player's. */
    private static final int LONGEST_NAME = 255;

    private static final int LINE_LENGTH = 80;

    private final StringBuilder text = new StringBuilder();

    /** Adds a tag, unless its value is empty. The value must need no escapes. */
    public void tag(String name, String value) {
        text.append(value.isEmpty() ? "" : "[" + name + " \"" + value + "\"]\n");
    }

    /**
     * Adds the seven tags that PGN requires, with its placeholders for what is unknown.
     *
     * @param first the side that wins by {@code 1-0}
     * @return the result as it was written
     */
    public String describe(GameInfo info, Colour first) {
        String result = result(info.result(), first);
        name("Event", info.event(), "?");
        tag("Site", "?");
        name("Date", info.date(), "????.??.??");
        tag("Round", "?");
        name("White", info.white(), "?");
        name("Black", info.black(), "?");
        tag("Result", result);
        return result;
    }

    private void name(String tag, String value, String unknown) {
        tag(tag, value.isEmpty() ? unknown : escaped(value));
    }

    /** Adds the tag for the program's options. Check with {@link #holds} first that they fit in a tag. */
    public void options(GameRecord game) {
        tag(TagPairs.OPTIONS_TAG, optionText(game));
    }

    /**
     * Tells whether the game can be described in tags with nothing lost. There is no tag for a handicap, or for points
     * that the players agreed on, such as dead stones.
     */
    public static boolean holds(GameRecord game, GameInfo info) {
        return optionText(game).length() <= LONGEST_VALUE
                && info.fields().values().stream().allMatch(name -> name.length() <= LONGEST_NAME)
                && game.facts().handicap() == 0
                && game.facts().agreed() == null;
    }

    private static String optionText(GameRecord game) {
        return String.join(" ", OptionSetting.written(game.settings().options()));
    }

    /**
     * Converts a result from SGF's notation, such as {@code B+R}, to PGN's. A result that is already in PGN's notation
     * is kept as it is.
     */
    private static String result(String result, Colour first) {
        if (result.startsWith("B+") || result.startsWith("W+")) {
            return result.startsWith("B") == (first == Colour.BLACK) ? "1-0" : "0-1";
        }
        return result.equals("0") ? "1/2-1/2" : result.matches("[012/]+-[012/]+") ? result : "*";
    }

    /**
     * Returns the moves with their numbers. A move that has a name and no points, such as the claim of a draw, goes in
     * a comment so that other software skips it.
     */
    public static List<String> numbered(List<String> moves, boolean secondSideOpens) {
        List<String> words = new ArrayList<>();
        int ply = secondSideOpens ? 1 : 0;
        for (String move : moves) {
            String number = ply % 2 == 0 ? (ply / 2 + 1) + ". " : words.isEmpty() ? "1... " : "";
            words.add(Word.isWord(move) ? "{[%move " + move + "]}" : number + move);
            ply++;
        }
        return words;
    }

    /**
     * Returns the text of the whole game: the tags added so far, the comment, which may be empty, and the words, which
     * are the moves and the result. There must be at least one word.
     */
    public String text(String comment, List<String> words) {
        text.append('\n');
        if (!comment.isEmpty()) {
            text.append('{')
                    .append(oneLine(comment).replace('{', '(').replace('}', ')').replace("[%", "[ %"))
                    .append("}\n");
        }
        return text + String.join("\n", TerminalText.wrapped(words, " ", "", "", LINE_LENGTH)) + "\n";
    }

    private static String escaped(String name) {
        return oneLine(name).replace("\\", "\\\\").replace("\"", "\\\"");
    }

    /**
     * Returns the text on one line. Full-width characters become ASCII now, as they will when the file is read, so that
     * a full-width brace or quote is escaped and cannot end the text early.
     */
    private static String oneLine(String text) {
        return TerminalText.printable(RecordText.simplified(text).replaceAll("\\s+", " "));
    }
}
