package dolduk.app.web.playground;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.diagnostic.Source;
import dolduk.diagnostic.UserError;
import dolduk.game.ProgramFiles;
import dolduk.lang.check.Analysis;
import dolduk.lang.check.Resolver;
import dolduk.runtime.engine.DeepThread;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** Collects the files that a program uses, under the names by which a {@link Shelf} will ask for them. */
final class UsedFiles implements Resolver {
    private final ProgramFiles files = new ProgramFiles();
    private final Map<Source, String> keys = new HashMap<>();
    private final Map<String, String> texts = new LinkedHashMap<>();

    private UsedFiles() {}

    /** Returns the texts of the files that a program uses, by path. The page knows the program itself as {@code name}. */
    static Map<String, String> of(Source loaded, String name) {
        Path file = Path.of(loaded.name());
        UsedFiles used = new UsedFiles();
        used.files.override(file, loaded.text());
        try {
            Source own = used.files.read(file);
            used.keys.put(own, name);
            DeepThread.call(() -> Analysis.of(own, used));
        } catch (IOException unreadable) {
            throw UserError.ofIo(loaded.name(), tr("cannot read it"), unreadable);
        }
        return used.texts;
    }

    @Override
    public Source shipped(String name) {
        return files.shipped(name);
    }

    @Override
    public Source file(String path, Source user) {
        Source source = files.file(path, user);
        String key = Shelf.key(keys.getOrDefault(user, ""), path);
        keys.putIfAbsent(source, key);
        texts.put(key, source.text());
        return source;
    }
}
