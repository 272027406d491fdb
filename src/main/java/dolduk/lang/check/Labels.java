package dolduk.lang.check;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.diagnostic.Edit;
import dolduk.diagnostic.Spelling;
import dolduk.lang.ir.Label;
import dolduk.lang.syntax.Expr.Name;
import dolduk.lang.syntax.Stmt;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Declares the labels of one procedure's blocks, and finds the one that a jump means. */
final class Labels {
    private final Context context;
    private final Map<String, Name> anywhere = new HashMap<>();
    private final Set<String> jumpedTo = new HashSet<>();

    Labels(Context context, List<Stmt> body) {
        this.context = context;
        Stmt.walk(body, stmt -> {
            if (stmt instanceof Stmt.Label label) {
                anywhere.putIfAbsent(label.name().text(), label.name());
            } else if (stmt instanceof Stmt.Goto jump) {
                jumpedTo.add(jump.label().text());
            } else if (stmt instanceof Stmt.Get get) {
                jumpedTo.addAll(Families.texts(get.labels()));
            }
        });
    }

    Map<String, Label> declare(List<Stmt> block) {
        Map<String, Label> labels = new LinkedHashMap<>();
        for (Stmt stmt : block) {
            if (stmt instanceof Stmt.Label label) {
                Name name = label.name();
                Label earlier = labels.putIfAbsent(name.text(), new Label(name.text(), name.span()));
                if (earlier != null) {
                    context.error(
                            name.span(),
                            tr(
                                    "the label {0} is declared twice; the first is on line {1}",
                                    name.text(), earlier.span().line()),
                            tr("rename one of them"));
                }
            }
        }
        return labels;
    }

    /** Returns the label that a jump means, or reports an error and returns null. */
    @Nullable
    Label target(Name name) {
        String text = name.text();
        Label label = context.scope.label(text);
        if (label != null) {
            return label;
        }
        Name hidden = anywhere.get(text);
        if (hidden != null) {
            context.error(
                    name.span(),
                    tr(
                            "goto cannot jump into a block; {0} is inside one, on line {1}",
                            text, hidden.span().line()),
                    tr("move the label out of that block"));
            return null;
        }
        List<String> visible = new ArrayList<>();
        List<Label> near = new ArrayList<>();
        boolean hopeless = context.diagnostics.hasErrors() && context.diagnostics.isFlooded();
        for (Map<String, Label> block : hopeless ? List.<Map<String, Label>>of() : context.scope.labels()) {
            visible.addAll(block.keySet());
            for (Label other : block.values()) {
                if (!jumpedTo.contains(other.name()) && Spelling.oneLetterApart(text, other.name())) {
                    near.add(other);
                }
            }
        }
        if (near.size() == 1 && !context.mayHaveUnparsedDeclaration(name)) {
            Label meant = near.get(0);
            context.diagnostics.warning(
                    name.span(),
                    tr(
                            "there is no label {0}, so this jumps to {1} on line {2}",
                            text, meant.name(), meant.span().line()),
                    tr("spell the two alike"),
                    new Edit(name.span(), meant.name()));
            return meant;
        }
        String hint = context.scope.procedure().isMain()
                        && context.symbols.procedures().isEmpty()
                ? tr("write {0}: where the jump should land", text)
                : tr("write {0}: where the jump should land; goto cannot enter or leave a procedure", text);
        String message = context.scope.procedure().isMain()
                ? tr("there is no label {0} in the main statements", text)
                : tr(
                        "there is no label {0} in {1}",
                        text, context.scope.procedure().name());
        context.unknown(name, message, Spelling.advice(name.span(), text, visible, hint));
        return null;
    }
}
