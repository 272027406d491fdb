package dolduk.app.web.page;

import dolduk.diagnostic.TerminalText;
import dolduk.game.Program;
import java.util.stream.Collectors;

/**
 * Prepares text for a page. Text from a user's file loses its control and direction codes, as it does on a terminal.
 */
public final class PageText {
    private static final int LONGEST_LINE = 400;
    private static final int LONGEST_COMMENT = 4000;

    private PageText() {}

    public static String clipped(String line) {
        return TerminalText.printable(TerminalText.cut(line, LONGEST_LINE));
    }

    /** Cleans and shortens a record's comment, but keeps its line breaks. */
    static String comment(String text) {
        return TerminalText.cut(text, LONGEST_COMMENT)
                .lines()
                .map(TerminalText::printable)
                .collect(Collectors.joining("\n"));
    }

    /** Returns the path without its folders, which a page must not reveal because it may be shared. */
    public static String fileName(String path) {
        return clipped(path.replaceFirst("(?s).*[/\\\\]", ""));
    }

    /** Names a program with its options, as in {@code go.rule · KO=simple · SUICIDE=forbidden}. */
    static String name(Program program) {
        StringBuilder name = new StringBuilder(fileName(program.name()));
        program.options().forEach((option, value) -> name.append(" · " + option + "=" + value));
        return clipped(name.toString());
    }
}
