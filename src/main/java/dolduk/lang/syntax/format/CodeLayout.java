package dolduk.lang.syntax.format;

import dolduk.diagnostic.Source;
import dolduk.diagnostic.Span;
import dolduk.diagnostic.TerminalText;
import dolduk.lang.syntax.SyntaxToken;
import dolduk.lang.syntax.TokenKind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Breaks, indents and spaces the code. A block stays on one line if it was written so; no two lines are joined. */
final class CodeLayout {
    private static final int STEP = 2;
    /** For the rest of a line that starts with no keyword to align after. */
    private static final int HANGING = 4;

    private final Landmarks landmarks;
    private final SignStyle style;
    private final List<OutputLine> lines = new ArrayList<>();
    /** The tokens of the latest statement or declaration, so far. */
    private final List<SyntaxToken> written = new ArrayList<>();

    private OutputLine current = new OutputLine(0);
    /** 1 once a label or a header has come for statements to stand under. */
    private int base;
    /** The open blocks that take several lines. */
    private int depth;
    /** The open blocks that close on the line that opened them. */
    private int shortBlocks;
    /** Where a line that goes on is aligned. */
    private int hanging;

    CodeLayout(Landmarks landmarks, SignStyle style) {
        this.landmarks = landmarks;
        this.style = style;
    }

    /** With no blank line first or last, and never two in a row. */
    List<OutputLine> finish() {
        if (!lines.isEmpty() && lines.get(lines.size() - 1).isBlank()) {
            lines.remove(lines.size() - 1);
        }
        return lines;
    }

    /** Takes a line of the source, with those that continue it. */
    void add(List<SyntaxToken> tokens) {
        Set<SyntaxToken> shortOpenings = shortOpenings(tokens);
        int linesBefore = lines.size();
        boolean breaks = true;
        boolean continues = false;
        for (SyntaxToken token : tokens) {
            if (token.kind() == TokenKind.COMMENT) {
                comment(token, continues ? hanging : OutputLine.UNPLACED, continues || lines.size() == linesBefore);
            } else if (token.kind() == TokenKind.CONTINUATION) {
                continues = true;
            } else if (!token.kind().isTrivia()) {
                boolean alone = shortBlocks == 0 && standsAlone(token);
                if (breaks || alone || (shortBlocks == 0 && startsLine(token))) {
                    startLine(token);
                } else if (continues) {
                    newLine(hanging);
                }
                write(token);
                boolean opens = token.kind() == TokenKind.BLOCK_OPEN && !shortOpenings.contains(token);
                depth += opens ? 1 : 0;
                shortBlocks += shortOpenings.contains(token) ? 1 : 0;
                shortBlocks -= token.kind() == TokenKind.BLOCK_CLOSE && !alone ? 1 : 0;
                current.indentBelow = STEP * (base + depth);
                breaks = alone || opens;
                continues = false;
            }
        }
        if (lines.size() == linesBefore && !lines.isEmpty() && !current.isBlank()) {
            newLine(0);
        }
    }

    /** The braces that open a block which closes among the same tokens. */
    private static Set<SyntaxToken> shortOpenings(List<SyntaxToken> tokens) {
        Set<SyntaxToken> closed = new HashSet<>();
        Deque<SyntaxToken> open = new ArrayDeque<>();
        for (SyntaxToken token : tokens) {
            if (token.kind() == TokenKind.BLOCK_OPEN) {
                open.push(token);
            } else if (token.kind() == TokenKind.BLOCK_CLOSE && !open.isEmpty()) {
                closed.add(open.pop());
            }
        }
        return closed;
    }

    private boolean standsAlone(SyntaxToken token) {
        return token.kind() == TokenKind.BLOCK_CLOSE
                || token.kind() == TokenKind.PROGRAM_CLOSE
                || landmarks.dividesBlock(token);
    }

    private boolean startsLine(SyntaxToken token) {
        return landmarks.startsStatement(token) || landmarks.startsProcedure(token);
    }

    private void startLine(SyntaxToken first) {
        boolean label = first.kind() == TokenKind.LABEL;
        base = landmarks.startsProcedure(first) || (label && depth == 0) ? 1 : base;
        int inside = STEP * (base + depth);
        if (first.kind() == TokenKind.BLOCK_CLOSE || landmarks.dividesBlock(first)) {
            depth -= first.kind() == TokenKind.BLOCK_CLOSE ? 1 : 0;
            newLine(inside - STEP);
            current.indentAbove = inside;
        } else {
            newLine(label ? inside - STEP : landmarks.startsStatement(first) ? inside : 0);
        }
        written.clear();
        hanging = current.indent + HANGING;
    }

    private void newLine(int indent) {
        current = new OutputLine(indent);
        lines.add(current);
    }

    private void write(SyntaxToken token) {
        int count = written.size();
        if (current.hasCode()) {
            SyntaxToken last = written.get(count - 1);
            TokenKind beforeLast = count > 1 ? written.get(count - 2).kind() : null;
            current.code.append(Spacing.between(beforeLast, last, token) ? " " : "");
            boolean afterHead = last.kind() == TokenKind.CONDITION_OPEN
                    || (last.kind() == TokenKind.KEYWORD
                            && (landmarks.startsStatement(last) || last.plain().equals("get")));
            hanging = afterHead ? current.width() : hanging;
        }
        current.code.append(style.spell(token, landmarks.testsMembership(token)));
        written.add(token);
    }

    private void comment(SyntaxToken token, int indent, boolean onOwnLine) {
        if (onOwnLine) {
            newLine(indent);
        }
        Span span = token.span();
        Source source = span.source();
        current.comment = token.spelling().stripTrailing();
        current.formerColumn = TerminalText.width(source.text().substring(source.lineStart(span.line()), span.start()));
    }
}
