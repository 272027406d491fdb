package dolduk.app.lsp.project;

import dolduk.diagnostic.Encodings;
import dolduk.lang.check.Analysis;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.EnumSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/**
 * Finds the programs in a folder that seem to contain {@code use "FILE"}. The search is bounded, as the folder may be a
 * home directory.
 */
final class DependentSearch extends SimpleFileVisitor<Path> {
    static final int DEEPEST = 12;

    private static final int MOST_ENTRIES = 50_000;
    private static final Pattern USE = Pattern.compile("\\buse\\h*[\"“”＂]");

    private final Path root;
    private final Set<Path> found = new TreeSet<>();
    private int entries;

    private DependentSearch(Path root) {
        this.root = root;
    }

    static Set<Path> in(Path folder, int depth) {
        DependentSearch search = new DependentSearch(folder);
        try {
            Files.walkFileTree(folder, EnumSet.of(FileVisitOption.FOLLOW_LINKS), depth, search);
        } catch (IOException unreadable) {
            // The programs that were found before the failure are still returned.
        }
        return search.found;
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
        String name = String.valueOf(folder.getFileName());
        boolean foreign = name.startsWith(".") || name.equals("node_modules") || Files.isSymbolicLink(folder);
        return foreign && !folder.equals(root) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
        if (file.toString().endsWith(".rule")
                && attributes.isRegularFile()
                && !Files.isSymbolicLink(file)
                && attributes.size() <= 2L * Analysis.MAX_SOURCE_BYTES
                && usesAFile(file)) {
            found.add(file);
        }
        return ++entries < MOST_ENTRIES ? FileVisitResult.CONTINUE : FileVisitResult.TERMINATE;
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException unreadable) {
        return FileVisitResult.CONTINUE;
    }

    private static boolean usesAFile(Path file) {
        try {
            return USE.matcher(Encodings.text(Files.readAllBytes(file))).find();
        } catch (IOException unreadable) {
            return false;
        }
    }
}
