package dolduk.lang.syntax.format;

import dolduk.diagnostic.TerminalText;

/** One line of the formatted text: code, a comment, both or neither. */
final class OutputLine {
    /** A whole-line comment has this indent until {@link CommentLayout} has placed it. */
    static final int UNPLACED = -1;

    final StringBuilder code = new StringBuilder();
    String comment = "";
    int indent;
    /** A whole-line comment just above this line takes this indent, and one just below takes {@code indentBelow}. */
    int indentAbove;

    int indentBelow;
    /** Holds the column at which the comment started in the source. */
    int formerColumn;
    /** Holds the column at which an end-of-line comment will start, or 0 if the line has no such comment. */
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

    /** Returns the width of the indent and the code, in terminal cells. */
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
