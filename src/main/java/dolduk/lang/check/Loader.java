package dolduk.lang.check;

import static dolduk.diagnostic.text.Messages.tr;
import static java.nio.charset.StandardCharsets.UTF_8;

import dolduk.diagnostic.Diagnostics;
import dolduk.diagnostic.Source;
import dolduk.diagnostic.UserError;
import dolduk.lang.syntax.Parser;
import dolduk.lang.syntax.SyntaxTree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Parses a program and every program that it brings in with {@code use}, each only once. If one cannot be loaded, the
 * error is reported at its {@code use} line.
 */
final class Loader {
    /** Limits the number of files in a program, and so also how deeply {@link #load} recurses. */
    private static final int MOST_PROGRAMS = 100;

    private final Resolver resolver;
    private final Diagnostics diagnostics;
    private final Map<Source, LinkedProgram> loaded = new HashMap<>();
    /** Holds the programs that are being loaded. Each is used by the one before it. */
    private final List<Source> open = new ArrayList<>();

    private int bytes;

    Loader(Resolver resolver, Diagnostics diagnostics) {
        this.resolver = resolver;
        this.diagnostics = diagnostics;
    }

    LinkedProgram load(Source source) {
        bytes += size(source);
        SyntaxTree tree = Parser.parse(source, diagnostics);
        Linker linker = new Linker(tree, diagnostics);
        open.add(source);
        for (SyntaxTree.Use use : tree.uses()) {
            try {
                linker.add(use, used(use.isFile() ? resolver.file(use.name(), source) : resolver.shipped(use.name())));
            } catch (UserError missing) {
                diagnostics.error(
                        use.span(),
                        missing.problem().message(),
                        missing.problem().hint());
                linker.addUnreadable();
            }
        }
        open.remove(source);
        LinkedProgram linked = linker.finish();
        loaded.put(source, linked);
        return linked;
    }

    private LinkedProgram used(Source source) {
        LinkedProgram known = loaded.get(source);
        if (known != null) {
            return known;
        } else if (open.contains(source)) {
            throw cycle(open.subList(open.indexOf(source), open.size()));
        } else if (loaded.size() + open.size() >= MOST_PROGRAMS) {
            throw new UserError(tr("a program is made of at most {0} files", MOST_PROGRAMS), tr("join some of them"));
        } else if (source.text().indexOf('\0') >= 0) {
            throw new UserError(tr("{0} is not text", source.name()), tr("save the program as plain text, in UTF-8"));
        } else if (size(source) > Analysis.MAX_SOURCE_BYTES - bytes) {
            throw new UserError(
                    tr("with {0}, this program is larger than the limit of 1 MB", source.name()),
                    tr("is it really a rule program?"));
        }
        return load(source);
    }

    /** Returns the error for a cycle in which each of these programs uses the next, and the last uses the first. */
    private static UserError cycle(List<Source> users) {
        String first = users.get(0).name();
        if (users.size() == 1) {
            return new UserError(tr("a circle of uses: {0} uses itself", first), tr("remove this line"));
        }
        String rest = first;
        for (int i = users.size() - 1; i > 0; i--) {
            rest = tr("{0}, which uses {1}", users.get(i).name(), rest);
        }
        return new UserError(
                tr("a circle of uses: {0} uses {1}", first, rest), tr("move what they share into a file of its own"));
    }

    static int size(Source source) {
        return source.text().getBytes(UTF_8).length;
    }
}
