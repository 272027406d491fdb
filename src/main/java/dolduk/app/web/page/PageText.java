package dolduk.app.web.page;

import dolduk.diagnostic.TerminalText;
import dolduk.game.Program;
import java.util.stream.Collectors;

/** What the page says. Text from a user's file loses its control and direction codes, as it does on a terminal. */
public final class PageText {
    private static final int LONGEST_LINE = 400;
    private static final int LONGEST_COMMENT = 4000;

    private PageText() {}

    public static String clipped(String line) {
        return TerminalText.printable(TerminalText.cut(line, LONGEST_LINE));
    }

    /** A record's comment, which keeps its lines. */
    static String comment(String text) {
        return TerminalText.cut(text, LONGEST_COMMENT)
                .lines()
                .map(TerminalText::printable)
                .collect(Collectors.joining("\n"));
    }

    /** A page may be sent on, so it names no folder. */
    public static String fileName(String path) {
        return clipped(path.replaceFirst("(?s).*[/\\\\]", ""));
    }

    /** As in {@code go.rule · KO=simple · SUICIDE=forbidden}. */
    static String name(Program program) {
        StringBuilder name = new StringBuilder(fileName(program.name()));
        program.options().forEach((option, value) -> name.append(" · " + option + "=" + value));
        return clipped(name.toString());
    }
}
