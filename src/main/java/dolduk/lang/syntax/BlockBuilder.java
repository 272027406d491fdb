package dolduk.lang.syntax;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.diagnostic.Diagnostics;
import dolduk.diagnostic.Edit;
import dolduk.diagnostic.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Matches each opening brace with its {@code else} and its closing brace. */
final class BlockBuilder {
    private static final class OpenBlock {
        final Span head;
        final boolean repeats;
        /** Holds the condition of an {@code if} or a {@code rif} ("repeat if"), and is null for any other block. */
        final @Nullable Expr condition;

        /**
         * For a block that has no condition, such as a {@code suppose}, this makes the statement from the block's body.
         */
        Function<List<Stmt>, Stmt> plain;

        final List<Stmt> then = new ArrayList<>();
        final List<Stmt> otherwise = new ArrayList<>();
        boolean pastElse;

        OpenBlock(Span head, boolean repeats, @Nullable Expr condition) {
            this.head = head;
            this.repeats = repeats;
            this.condition = condition;
            this.plain = body -> new Stmt.Suppose(head, body);
        }
    }

    private final Diagnostics diagnostics;
    private final ProcedureSplitter topLevel;
    private final Deque<OpenBlock> open = new ArrayDeque<>();
    /**
     * This is true once a line that opens or closes a block has failed to parse. That line is the likely cause of any
     * later unmatched brace, so those are not reported.
     */
    private boolean recovering;

    /**
     * This holds the opening line of each block that contains a line with too little indentation, which hints at a
     * missing closing brace. The blocks are in the order in which such lines were found.
     */
    private final Set<Span> outdented = new LinkedHashSet<>();

    BlockBuilder(ProcedureSplitter topLevel, Diagnostics diagnostics) {
        this.topLevel = topLevel;
        this.diagnostics = diagnostics;
    }

    static String whereElseGoes() {
        return tr("else stands inside its if's braces: if < … > { … else … }");
    }

    int depth() {
        return open.size();
    }

    void add(Stmt stmt) {
        OpenBlock block = open.peek();
        if (block == null) {
            topLevel.add(stmt);
        } else {
            noteIndent(stmt.span(), 1);
            (block.pastElse ? block.otherwise : block.then).add(stmt);
        }
    }

    void open(Span head, boolean repeats, @Nullable Expr condition) {
        noteIndent(head, 1);
        open.push(new OpenBlock(head, repeats, condition));
    }

    /**
     * Adds the innermost open block to {@link #outdented} if {@code place} is on a later line than the block's opening
     * line, and is not indented by at least {@code least} columns more than that line.
     */
    private void noteIndent(Span place, int least) {
        OpenBlock block = open.peek();
        if (block != null && place.line() > block.head.line() && indent(place) < indent(block.head) + least) {
            outdented.add(block.head);
        }
    }

    private static int indent(Span place) {
        String line = place.source().line(place.line());
        return line.length() - line.stripLeading().length();
    }

    void openStart(Span head, Function<List<Stmt>, Stmt> start) {
        open(head, false, null);
        open.element().plain = start;
    }

    void startElse(Span keyword) {
        OpenBlock block = open.peek();
        if (block != null && block.condition != null && !block.pastElse) {
            block.pastElse = true;
        } else if (block != null && block.pastElse) {
            nestingError(
                    keyword,
                    tr("this if has had its else already"),
                    tr("close the block with }, or start a new if inside it"));
        } else {
            nestingError(keyword, tr("this else is not inside an if"), whereElseGoes());
        }
    }

    void close(Span brace) {
        noteIndent(brace, 0);
        OpenBlock block = open.poll();
        if (block == null) {
            nestingError(
                    brace,
                    tr("this } closes nothing"),
                    tr("remove it, or look for a missing { above"),
                    new Edit(brace, ""));
        } else if (block.condition == null) {
            add(block.plain.apply(List.copyOf(block.then)));
        } else {
            add(new Stmt.If(
                    block.head, block.repeats, block.condition, List.copyOf(block.then), List.copyOf(block.otherwise)));
        }
    }

    /**
     * Adds a placeholder for a line that did not parse. The line seems to open {@code opened} blocks, or to close them
     * if that is negative.
     */
    void brokenLine(Span line, int opened, boolean hasBlock) {
        recovering |= hasBlock;
        add(new Stmt.Broken(line));
        for (int i = 0; i < opened; i++) {
            open(line, false, new Expr.Broken(line));
        }
        for (int i = opened; i < 0; i++) {
            close(line);
        }
    }

    /**
     * Closes every block that is still open at the end of the text, and reports an error. The innermost open block may
     * not be the culprit, because an inner block that lacks its closing brace takes the brace of the block around it.
     * So indentation decides which block the error names.
     */
    void finish() {
        if (!open.isEmpty() && !recovering) {
            Span unclosed = open.element().head;
            Span blamed = outdented.stream()
                    .filter(head -> head.start() >= unclosed.start())
                    .findFirst()
                    .orElse(unclosed);
            diagnostics.lastError(blamed, tr("this block is never closed"), tr("add a } after its last statement"));
        }
        while (!open.isEmpty()) {
            close(open.element().head);
        }
    }

    /** Reports an error, unless an earlier line that did not parse may be its cause. */
    void nestingError(Span span, String message, String hint) {
        nestingError(span, message, hint, null);
    }

    void nestingError(Span span, String message, String hint, @Nullable Edit fix) {
        if (!recovering) {
            diagnostics.error(span, message, hint, fix);
        }
    }
}
