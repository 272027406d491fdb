package dolduk.app.lsp.project;

import dolduk.diagnostic.Source;
import dolduk.lang.editor.Mention;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Every mention of one symbol, by file.
 *
 * @param linked all the files of every program that mentions the symbol, even files that do not mention it themselves
 */
public record References(Map<Path, List<Mention>> mentions, Set<Path> linked) {
    /**
     * Finds the mentions. If the name is visible across files, the search continues into the files that this file uses
     * and the files that use it, and so on transitively.
     */
    public static References to(Mention wanted, ProjectFile home, Project project) {
        Map<Path, List<Mention>> mentions = new LinkedHashMap<>();
        mentions.put(home.path(), home.index().mentionsOf(wanted));
        Set<Path> linked = new LinkedHashSet<>(List.of(home.path()));
        List<Path> programs = new ArrayList<>(wanted.role().isShared() ? project.programsNear(home.path()) : Set.of());
        for (boolean grew = true; grew; ) {
            grew = false;
            for (Path path : List.copyOf(programs)) {
                ProjectFile program = project.file(path);
                // includes() never matches a shipped program, so two files are not linked merely because both use it.
                if (mentions.keySet().stream().anyMatch(program::includes)) {
                    programs.remove(path);
                    grew = true;
                    for (Source source : program.sources()) {
                        Path file = project.pathOf(program, source);
                        List<Mention> here =
                                linked.add(file) ? project.file(file).index().mentionsOf(wanted) : List.of();
                        if (!here.isEmpty()) {
                            mentions.put(file, here);
                        }
                    }
                }
            }
        }
        return new References(mentions, linked);
    }
}
