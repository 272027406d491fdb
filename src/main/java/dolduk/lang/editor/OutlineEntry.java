package dolduk.lang.editor;

import dolduk.diagnostic.Span;
import dolduk.lang.syntax.Expr;
import dolduk.lang.syntax.Stmt;
import dolduk.lang.syntax.SyntaxToken;
import dolduk.lang.syntax.SyntaxTree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A declaration in a text's outline.
 *
 * @param extent the declaration together with the code that belongs to it
 */
public record OutlineEntry(Mention name, Span extent, List<OutlineEntry> children) {
    /**
     * Returns an entry for each option, {@code piece}, {@code number}, {@code counter}, {@code region}, stored list,
     * label and procedure that the text declares, in source order. A procedure's labels are its children.
     */
    public static List<OutlineEntry> allIn(SourceIndex index) {
        SyntaxTree tree = index.analysis().tree();
        List<OutlineEntry> entries = new ArrayList<>();
        for (SyntaxTree.Option option : tree.options()) {
            Span last = option.values().get(option.values().size() - 1).span();
            add(index, option.name(), option.name().span().to(last), List.of(), entries);
        }
        tree.equipment().forEach(item -> add(index, item.name(), item.name().span(), List.of(), entries));
        for (Expr.Apply register : tree.registers()) {
            add(index, register.callee(), register.span(), List.of(), entries);
        }
        List<SyntaxTree.Procedure> procedures = tree.procedures();
        int next = index.source().text().length();
        for (int i = procedures.size() - 1; i >= 0; i--) {
            Expr.Apply header = procedures.get(i).header();
            List<OutlineEntry> labels = labels(index, procedures.get(i).body(), next);
            add(index, header.callee(), upTo(index, header.span(), next), labels, entries);
            next = header.span().start();
        }
        entries.addAll(labels(index, tree.main(), next));
        return inOrder(entries);
    }

    /**
     * Returns the entries for a body's labels. A top-level label extends to the next one; a label in a block covers
     * only itself.
     */
    private static List<OutlineEntry> labels(SourceIndex index, List<Stmt> body, int end) {
        List<OutlineEntry> entries = new ArrayList<>();
        List<OutlineEntry> inner = new ArrayList<>();
        int next = end;
        for (int i = body.size() - 1; i >= 0; i--) {
            if (body.get(i) instanceof Stmt.Label label) {
                add(index, label.name(), upTo(index, label.span(), next), inOrder(inner), entries);
                inner.clear();
                next = label.span().start();
            }
            for (List<Stmt> block : body.get(i).blocks()) {
                Stmt.walk(block, stmt -> {
                    if (stmt instanceof Stmt.Label label) {
                        add(index, label.name(), label.span(), List.of(), inner);
                    }
                });
            }
        }
        entries.addAll(inner);
        return inOrder(entries);
    }

    private static List<OutlineEntry> inOrder(List<OutlineEntry> entries) {
        return entries.stream()
                .sorted(Comparator.comparingInt(entry -> entry.extent.start()))
                .toList();
    }

    /** Extends the span to the last code before the offset {@code limit}, leaving out trailing comments and spaces. */
    private static Span upTo(SourceIndex index, Span head, int limit) {
        SyntaxToken last = index.tokenAt(limit - 1);
        while (last != null && last.kind().isTrivia()) {
            last = index.tokenAt(last.span().start() - 1);
        }
        return last == null ? head : head.to(last.span());
    }

    private static void add(
            SourceIndex index, Expr.Name name, Span extent, List<OutlineEntry> children, List<OutlineEntry> entries) {
        Mention mention = index.mentionAt(name.span().start());
        if (mention != null) {
            entries.add(new OutlineEntry(mention, extent, children));
        }
    }
}
