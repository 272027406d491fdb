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

/**
 * Breaks, indents and spaces the code. A block that was written on one line stays on one line, and lines are never
 * joined.
 */
final class CodeLayout {
    private static final int STEP = 2;
    /** A continuation line is indented by this much if its statement has no keyword to line up after. */
    private static final int HANGING = 4;

    private final TokenContext context;
    private final SignStyle style;
    private final List<OutputLine> lines = new ArrayList<>();
    /** Holds the tokens of the current statement or declaration that have been written so far. */
    private final List<SyntaxToken> written = new ArrayList<>();

    private OutputLine current = new OutputLine(0);
    /** Gives the indent level outside all blocks: 0 at first, and 1 after the first label or procedure header. */
    private int base;
    /** Counts the open blocks that span several lines. */
    private int depth;
    /** Counts the open blocks that close on the line that opened them. */
    private int shortBlocks;
    /** Holds the column at which a continuation of the current statement starts. */
    private int hanging;

    CodeLayout(TokenContext context, SignStyle style) {
        this.context = context;
        this.style = style;
    }

    /** Returns the lines. Neither the first nor the last is blank, and no two blank lines are adjacent. */
    List<OutputLine> finish() {
        if (!lines.isEmpty() && lines.get(lines.size() - 1).isBlank()) {
            lines.remove(lines.size() - 1);
        }
        return lines;
    }

    /** Lays out one line of the source, together with the lines that continue it. */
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

    /** Returns the opening braces of the blocks that also close within these tokens. */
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
                || context.dividesBlock(token);
    }

    private boolean startsLine(SyntaxToken token) {
        return context.startsStatement(token) || context.startsProcedure(token);
    }

    private void startLine(SyntaxToken first) {
        boolean label = first.kind() == TokenKind.LABEL;
        base = context.startsProcedure(first) || (label && depth == 0) ? 1 : base;
        int inside = STEP * (base + depth);
        if (first.kind() == TokenKind.BLOCK_CLOSE || context.dividesBlock(first)) {
            depth -= first.kind() == TokenKind.BLOCK_CLOSE ? 1 : 0;
            newLine(inside - STEP);
            current.indentAbove = inside;
        } else {
            newLine(label ? inside - STEP : context.startsStatement(first) ? inside : 0);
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
            current.code.append(
                    Spacing.between(
                                    beforeLast,
                                    last,
                                    token,
                                    written.get(0).kind() == TokenKind.KEYWORD
                                            && written.get(0).plain().equals("when"))
                            ? " "
                            : "");
            boolean afterHead = last.kind() == TokenKind.CONDITION_OPEN
                    || (last.kind() == TokenKind.KEYWORD
                            && (context.startsStatement(last) || last.plain().equals("get")));
            hanging = afterHead ? current.width() : hanging;
        }
        current.code.append(style.spell(token, context.testsMembership(token)));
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
