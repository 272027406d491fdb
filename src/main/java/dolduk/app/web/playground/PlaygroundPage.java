package dolduk.app.web.playground;

import dolduk.app.web.page.PageText;
import dolduk.app.web.page.WebPage;
import dolduk.diagnostic.Source;
import dolduk.diagnostic.text.Resources;
import dolduk.game.Program;
import dolduk.game.ProgramFiles;
import dolduk.game.Session;
import dolduk.lang.check.Analysis;
import dolduk.lang.ir.CheckedProgram;
import dolduk.runtime.engine.DeepThread;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/** Writes the playground as one file: the scripts, the interpreter as WebAssembly, and the shipped programs. */
public final class PlaygroundPage {
    /** The build puts the WebAssembly and TeaVM's runtime script in this resource folder. */
    private static final String WASM = "/dolduk/web/playground/wasm/";

    /**
     * The content security policy is widened because TeaVM's runtime evaluates text, the workers load from blobs, and
     * CodeMirror adds a style sheet. It still allows no network request.
     */
    @SuppressWarnings("Untranslated") // This is a content security policy.
    private static final String EXTRA_POLICY = "'unsafe-eval' blob:; worker-src blob:; style-src-elem 'unsafe-inline'";

    /** The interpreter reads these resources. A browser has no class path, so the page carries them. */
    private static final List<String> RESOURCES =
            List.of("/dolduk/app/report/help.txt", "/dolduk/app/report/help.ko.txt", "/dolduk/diagnostic/text/ko.json");

    private record Data(
            Map<String, String> library,
            Map<String, String> resources,
            List<Gallery.Exhibit> gallery,
            String starter,
            @Nullable Work opening,
            String worker,
            String interpreter) {}

    private PlaygroundPage() {}

    /** Tells whether this build has the interpreter as WebAssembly, which a quick build leaves out. */
    public static boolean isBuilt() {
        return PlaygroundPage.class.getResource(WASM + "interpreter.wasm") != null;
    }

    /**
     * Converts a session to a {@link Work} (a program together with a game) for the page to open, including the board,
     * the options and the files that the program uses.
     */
    public static Work opening(Session session) {
        CheckedProgram checked = session.program().rules().checked();
        String name = PageText.fileName(checked.source().name());
        Work work = new Work(
                name,
                checked.source().text(),
                UsedFiles.of(checked.source(), name),
                "",
                Map.of(),
                null,
                "",
                0,
                Map.of());
        Work opened = work.withGame(session, Map.of());
        // If nobody has stated a komi for a new game, the page uses the komi in its presets, or else the program's own.
        return session.record().statedKomi() == null
                        && session.record().steps().isEmpty()
                        && session.setup().handicap() == 0
                ? opened.withoutKomi()
                : opened;
    }

    /** Maps names to source text, for every shipped game and for every library that any of those games uses. */
    public static Map<String, String> library() {
        ProgramFiles files = new ProgramFiles();
        Map<String, String> texts = new TreeMap<>();
        for (String game : Program.shipped()) {
            for (Source source : DeepThread.call(() -> Analysis.of(files.shipped(game), files))
                    .program()
                    .sources()) {
                texts.put(source.name().replaceFirst("\\.rule$", ""), source.text());
            }
        }
        return texts;
    }

    /**
     * Returns the page's HTML. The page starts on the program and game in {@code opening}, or on a shipped game if that
     * is null.
     */
    public static String of(@Nullable Work opening) {
        Map<String, String> resources = new TreeMap<>();
        RESOURCES.forEach(path -> resources.put(path.substring(path.lastIndexOf('/') + 1), WebPage.text(path)));
        Data data = new Data(
                library(),
                resources,
                Gallery.exhibits(),
                WebPage.text("playground/starter.rule"),
                opening,
                WebPage.text(WASM + "runtime.js") + "\n" + WebPage.text("playground/worker.js"),
                packed(WASM + "interpreter.wasm"));
        // The build appends the licence texts to the notices.
        String notices = WebPage.text("playground/notices.txt").replace("-->", "-- >");
        return WebPage.of("playground", data, EXTRA_POLICY) + "<!--\n" + notices + "-->\n";
    }

    /** Returns a resource gzipped and encoded in Base64. */
    private static String packed(String name) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(Resources.bytes(PlaygroundPage.class, name));
        } catch (IOException damaged) {
            throw new UncheckedIOException(damaged);
        }
        return Base64.getEncoder().withoutPadding().encodeToString(bytes.toByteArray());
    }
}
