package dolduk.app.web.page;

import com.google.gson.JsonElement;
import dolduk.diagnostic.text.Language;
import dolduk.game.Program;
import dolduk.game.Setup;
import dolduk.record.GameInfo;
import dolduk.record.RecordEntry;
import dolduk.runtime.engine.DeepThread;
import java.util.List;
import java.util.function.Supplier;

/** Writes the web page that replays a game. */
public final class Page {
    /**
     * Holds what is known of the game besides its moves. The suppliers are called once in each language.
     *
     * @param notes sentences to show beside every turn
     * @param loop how many of the last moves can be played again for ever, or 0
     */
    public record About(Supplier<String> title, Supplier<List<String>> notes, GameInfo info, int loop) {}

    private record Info(String black, String white, String event, String date, String result) {
        static Info of(GameInfo info) {
            return new Info(
                    PageText.clipped(info.black()),
                    PageText.clipped(info.white()),
                    PageText.clipped(info.event()),
                    PageText.clipped(info.date()),
                    PageText.clipped(info.result()));
        }
    }

    private record Data(
            JsonElement title, JsonElement notes, Info info, int loop, List<String> sets, List<Recorder.Run> runs) {}

    private Page() {}

    /**
     * Plays the record's moves and setup stones under each program, as far as that program accepts them, and returns
     * the page's HTML.
     */
    public static String of(About about, List<Program> programs, Setup setup, List<RecordEntry> steps) {
        SetTable sets = new SetTable(setup.position().geometry());
        List<Recorder.Run> runs = DeepThread.call(() -> Language.ENGLISH.during(() -> programs.stream()
                .map(program ->
                        Recorder.record(program, setup, steps, about.info().comments(), sets, programs.size()))
                .toList()));
        Data data = new Data(
                Bilingual.of(() -> PageText.clipped(about.title().get())),
                Bilingual.of(() ->
                        about.notes().get().stream().map(PageText::clipped).toList()),
                Info.of(about.info()),
                about.loop(),
                sets.entries(),
                runs);
        return WebPage.of("replay", data);
    }
}
