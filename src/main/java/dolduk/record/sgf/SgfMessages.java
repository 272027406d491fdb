package dolduk.record.sgf;

import dolduk.diagnostic.Diagnostic.Severity;
import dolduk.diagnostic.Excerpt;
import dolduk.diagnostic.Problem;

/** Makes messages about places in an SGF file, each with its line, its column and the text around it. */
final class SgfMessages {
    private final String name;
    private final SgfText text;

    // These fields remember one offset with its line and column, so that lines are not counted from the top for every
    // message.
    private int counted;
    private int line = 1;
    private int column = 1;

    SgfMessages(String name, SgfText text) {
        this.name = name;
        this.text = text;
    }

    Problem error(int start, int end, String message, String hint) {
        return new Problem(Severity.ERROR, name, excerpt(start, end), message, hint);
    }

    Problem warning(int start, int end, String message, String hint) {
        return new Problem(Severity.WARNING, name, excerpt(start, end), message, hint);
    }

    /**
     * Counts the lines up to this offset, and remembers the result. No later message may point to a place before the
     * offset.
     */
    void countTo(int offset) {
        int[] place = place(offset);
        counted = offset;
        line = place[0];
        column = place[1];
    }

    /** Returns the line and column of an offset. Unless the file is UTF-8, columns count bytes. */
    private int[] place(int offset) {
        int[] place = {line, column};
        for (int i = counted; i < offset; i++) {
            if (text.at(i) == '\n' || (text.at(i) == '\r' && text.at(i + 1) != '\n')) {
                place[0]++;
                place[1] = 1;
            } else if (!SgfText.isContinuation(text.at(i)) || !text.isUtf8()) {
                place[1]++;
            }
        }
        return place;
    }

    private Excerpt excerpt(int start, int end) {
        int from = start;
        while (from > 0 && !isLineEnd(from - 1) && (start - from < Problem.CONTEXT || splitsCharacter(from, start))) {
            from--;
        }
        int faultEnd = reach(start, Math.min(end, start + Problem.CONTEXT));
        int to = reach(faultEnd, faultEnd + Problem.CONTEXT);
        int[] place = place(start);
        return new Excerpt(
                place[0],
                place[1],
                (from > 0 && !isLineEnd(from - 1) ? "…" : "") + text.decode(from, start),
                text.decode(start, faultEnd),
                text.decode(faultEnd, to) + (isLineEnd(to) ? "" : "…"));
    }

    /**
     * Returns the offset at which an excerpt ends. That is the line's end or {@code limit}, whichever comes first,
     * extended if necessary so as not to split a character.
     */
    private int reach(int from, int limit) {
        int i = from;
        while (!isLineEnd(i) && (i < limit || splitsCharacter(i, from))) {
            i++;
        }
        return i;
    }

    private boolean splitsCharacter(int i, int origin) {
        return i > 0 && text.at(i - 1) < 0 && text.at(i) < 0 && Math.abs(i - origin) < 2 * Problem.CONTEXT;
    }

    private boolean isLineEnd(int i) {
        return i >= text.length() || text.at(i) == '\n' || text.at(i) == '\r';
    }
}
