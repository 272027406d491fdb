package dolduk.lang.syntax.format;

import java.util.List;

/** Positions the comments, after the code has been laid out. */
final class CommentLayout {
    /**
     * End-of-line comments start in this column. If consecutive commented lines have code that reaches it, their
     * comments all move right, by a fixed amount at a time, until they are past that code.
     */
    private static final int FIRST_COLUMN = 36;

    private static final int COLUMN_STEP = 6;
    private static final int LEAST_GAP = 2;

    private CommentLayout() {}

    static void place(List<OutputLine> lines) {
        for (int first = 0; first < lines.size(); ) {
            OutputLine line = lines.get(first);
            first = line.comment.isEmpty() ? first + 1 : line.hasCode() ? atSide(lines, first) : alone(lines, first);
        }
    }

    /**
     * Aligns a run of end-of-line comments, with the comment lines that continue them. Returns the index of the line
     * after the run.
     */
    private static int atSide(List<OutputLine> lines, int first) {
        int column = FIRST_COLUMN;
        int end = first;
        for (; end < lines.size() && !lines.get(end).comment.isEmpty(); end++) {
            OutputLine line = lines.get(end);
            if (!line.hasCode() && line.formerColumn != lines.get(end - 1).formerColumn) {
                break;
            }
            while (line.hasCode() && column < line.width() + LEAST_GAP) {
                column += COLUMN_STEP;
            }
        }
        for (OutputLine line : lines.subList(first, end)) {
            line.column = column;
        }
        return end;
    }

    /**
     * Indents a paragraph of whole-line comments like the code below it. If the paragraph directly follows code and has
     * a blank line or the end of the text after it, it is indented to match the code above instead. Returns the index
     * of the line after the paragraph.
     */
    private static int alone(List<OutputLine> lines, int first) {
        int end = first;
        while (end < lines.size()
                && !lines.get(end).hasCode()
                && !lines.get(end).isBlank()) {
            end++;
        }
        int next = end;
        while (next < lines.size() && !lines.get(next).hasCode()) {
            next++;
        }
        int indent = next < lines.size() ? lines.get(next).indentAbove : 0;
        if ((next > end || next == lines.size())
                && first > 0
                && lines.get(first - 1).hasCode()) {
            indent = lines.get(first - 1).indentBelow;
        }
        for (OutputLine line : lines.subList(first, end)) {
            line.indent = line.indent == OutputLine.UNPLACED ? indent : line.indent;
        }
        return end;
    }
}
