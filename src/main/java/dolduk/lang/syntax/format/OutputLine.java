package dolduk.lang.syntax.format;

import dolduk.diagnostic.TerminalText;

/** One line of the formatted text: code, a comment, both or neither. */
final class OutputLine {
    /** For a comment on its own line, until {@link CommentLayout} has placed it. */
    static final int UNPLACED = -1;

    final StringBuilder code = new StringBuilder();
    String comment = "";
    int indent;
    /** The indents of a comment that leads up to this code, and of one that follows on from it. */
    int indentAbove;

    int indentBelow;
    /** Where the comment stood in the source. */
    int formerColumn;
    /** Where it will stand, if it is at the side; else 0. */
    int column;

    OutputLine(int indent) {
        this.indent = indent;
        this.indentAbove = indent;
        this.indentBelow = indent;
    }

    boolean hasCode() {
        return !code.isEmpty();
    }

    boolean isBlank() {
        return !hasCode() && comment.isEmpty();
    }

    /** The cells up to the end of the code. */
    int width() {
        return indent + TerminalText.width(code.toString());
    }

    String print() {
        if (column > 0) {
            return hasCode()
                    ? " ".repeat(indent) + code + " ".repeat(column - width()) + comment
                    : " ".repeat(column) + comment;
        }
        return isBlank() ? "" : " ".repeat(indent) + code + comment;
    }
}
