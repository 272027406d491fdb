package dolduk.app.report;

import static dolduk.diagnostic.TerminalText.printable;
import static dolduk.diagnostic.text.Messages.tr;

import dolduk.debug.coverage.FileCoverage;
import dolduk.diagnostic.TerminalText;
import dolduk.diagnostic.TextStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** This class describes a coverage report, which lists the lines of a program that no game reached. */
public final class CoverageText {
    private CoverageText() {}

    public static List<String> lines(List<FileCoverage> files, TextStyle style) {
        List<String> lines = new ArrayList<>();
        for (FileCoverage file : files) {
            lines.add(style.bold(tr(
                    "{0}: reached {1} of {2} statements, and {3} of {4} branches",
                    printable(file.source().name()),
                    file.reached(),
                    file.statements(),
                    file.taken(),
                    file.branches())));
            int shown = 0;
            for (FileCoverage.Miss miss : file.misses()) {
                int number = miss.span().line();
                if (number != shown) {
                    lines.add(style.yellow(String.format(
                                    Locale.ROOT, "  %s %4d | ", TerminalText.padded(words(miss.lack()), 13), number))
                            + printable(fromThere(miss)));
                }
                shown = number;
            }
        }
        return lines;
    }

    /** Returns the source line from the missed statement onwards. */
    private static String fromThere(FileCoverage.Miss miss) {
        String line = miss.span().source().line(miss.span().line());
        int start =
                miss.span().start() - miss.span().source().lineStart(miss.span().line());
        return (line.substring(0, start).isBlank() ? "" : "… ")
                + line.substring(start).strip();
    }

    private static String words(FileCoverage.Lack lack) {
        return switch (lack) {
            case REACHED -> tr("never reached");
            case TRUE -> tr("never true");
            case FALSE -> tr("never false");
        };
    }
}
