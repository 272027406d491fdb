package dolduk.app.lsp.project;

import dolduk.diagnostic.Diagnostic;
import dolduk.diagnostic.Edit;
import dolduk.diagnostic.Source;
import dolduk.diagnostic.Span;
import dolduk.lang.check.Words;
import dolduk.lang.editor.Mention;
import dolduk.lang.editor.Role;
import dolduk.lang.editor.SourceIndex;
import dolduk.lang.syntax.ConcreteSyntax;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The edits that rename a symbol, or the reason why it cannot be renamed.
 *
 * @param obstacle the reason, or null if the edits can be made
 */
public record Renaming(
        Map<Path, List<Edit>> edits, @Nullable Obstacle obstacle) {
    public enum Obstacle {
        /**
         * The name is part of the language. It is a built-in, a colour, or a condition's loop variable that is either
         * anonymous ({@code m}, {@code n}) or unbound.
         */
        NOTATION,
        /** A shipped program, which cannot be edited, mentions the name. */
        SHIPPED,
        NOT_A_NAME,
        /** The new name would clash with another, or would be parsed as something else. */
        CHANGES_MEANING
    }

    /** Returns what prevents the rename whatever the new name is, or null if nothing does. */
    public static @Nullable Obstacle obstacleTo(Mention mention, ProjectFile home, Project project) {
        return obstacleTo(mention, References.to(mention, home, project), project);
    }

    private static @Nullable Obstacle obstacleTo(Mention mention, References references, Project project) {
        boolean unnamed =
                mention.role() == Role.LETTER && (mention.symbol() == null || Words.isAnonymous(mention.name()));
        if (unnamed || mention.role() == Role.BUILT_IN || mention.role() == Role.COLOUR) {
            return Obstacle.NOTATION;
        }
        return references.mentions().keySet().stream().anyMatch(project::isShipped) ? Obstacle.SHIPPED : null;
    }

    public static Renaming of(Mention mention, String name, ProjectFile home, Project project) {
        References references = References.to(mention, home, project);
        Obstacle obstacle = isName(name) ? obstacleTo(mention, references, project) : Obstacle.NOT_A_NAME;
        if (obstacle != null) {
            return new Renaming(Map.of(), obstacle);
        }
        Map<Path, List<Edit>> edits = new LinkedHashMap<>();
        Map<Path, String> texts = new HashMap<>();
        references.mentions().forEach((file, mentions) -> {
            List<Edit> here =
                    mentions.stream().map(each -> new Edit(each.span(), name)).toList();
            edits.put(file, here);
            texts.put(file, Edit.apply(mentions.get(0).span().source(), here));
        });
        Project after = project.with(texts);
        Mention renamed = new Mention(mention.span(), name, mention.role(), mention.symbol(), mention.declaration());
        for (Path file : references.linked()) {
            SourceIndex old = project.file(file).index();
            boolean taken = mention.role().isShared()
                    && !name.equals(mention.name())
                    && !old.mentionsOf(renamed).isEmpty();
            if (taken || !readsTheSame(old, after.file(file).index())) {
                return new Renaming(Map.of(), Obstacle.CHANGES_MEANING);
            }
        }
        return new Renaming(edits, null);
    }

    private static boolean isName(String name) {
        ConcreteSyntax line = ConcreteSyntax.of(new Source("", "goto " + name));
        return !line.hasErrors()
                && !Words.isColourOrEmpty(name)
                && line.tokens().size() == 3
                && line.tokens().get(2).spelling().equals(name);
    }

    private static boolean readsTheSame(SourceIndex before, SourceIndex after) {
        return errors(after) <= errors(before) && bindings(before).equals(bindings(after));
    }

    private static long errors(SourceIndex index) {
        return index.analysis().diagnostics().stream()
                .filter(each -> each.severity() == Diagnostic.Severity.ERROR)
                .count();
    }

    /**
     * Returns, for each mention, its role and the index of the first mention with the same declaration. A safe rename
     * leaves this list unchanged.
     */
    private static List<Map.Entry<Role, Integer>> bindings(SourceIndex index) {
        Map<Span, Integer> first = new HashMap<>();
        List<Map.Entry<Role, Integer>> bindings = new ArrayList<>();
        for (Mention mention : index.mentions()) {
            Span declared = mention.declaration() != null ? mention.declaration() : mention.span();
            bindings.add(Map.entry(mention.role(), first.computeIfAbsent(declared, unseen -> bindings.size())));
        }
        return bindings;
    }
}
