package dolduk.app.web.playground;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.diagnostic.Source;
import dolduk.diagnostic.UserError;
import dolduk.game.ProgramFiles;
import dolduk.lang.check.Resolver;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;

/** Resolves the {@code use} statements of a {@link Work} against the shipped programs and the work's own files. */
final class Shelf implements Resolver {
    private final Map<String, String> library;
    private final Work work;
    private final Map<String, Source> shipped = new HashMap<>();
    private final Map<String, Source> files = new HashMap<>();
    private final Source own;

    /** Creates a resolver. The library maps each shipped program's name to its text. */
    Shelf(Map<String, String> library, Work work) {
        this.library = library;
        this.work = work;
        this.own = new Source(work.name(), work.source());
        files.put(work.name(), own);
    }

    Source own() {
        return own;
    }

    @Override
    public Source shipped(String name) {
        String text = library.get(name);
        if (text == null) {
            throw ProgramFiles.notShipped(name);
        }
        String file = name + ".rule";
        boolean isTaken = file.equals(work.name()) || work.files().containsKey(file);
        return shipped.computeIfAbsent(name, unused -> new Source(isTaken ? "shipped " + file : file, text));
    }

    @Override
    public Source file(String path, Source user) {
        String key = key(user.name(), path);
        String text = key.equals(work.name()) ? work.source() : work.files().get(key);
        if (text == null) {
            throw new UserError(tr("this page has no file {0}", key), tr("open both files together"));
        }
        return files.computeIfAbsent(key, unused -> new Source(key, text));
    }

    /**
     * Resolves a path that is written in the file {@code user}, and returns it relative to the main program's folder.
     */
    static String key(String user, String path) {
        String whole = user.substring(0, user.lastIndexOf('/') + 1) + path.replace('\\', '/');
        Deque<String> steps = new ArrayDeque<>();
        for (String step : whole.split("/", -1)) {
            if (step.equals("..") && !steps.isEmpty() && !steps.getLast().equals("..")) {
                steps.removeLast();
            } else if (!step.isEmpty() && !step.equals(".")) {
                steps.addLast(step);
            }
        }
        return String.join("/", steps);
    }
}
