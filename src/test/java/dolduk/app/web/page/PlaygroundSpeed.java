package dolduk.app.web.page;

import dolduk.app.web.playground.Conversation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Holds the playground's timings in Chromium, for the benchmarks.
 *
 * @param readySeconds from the start of loading to a board that shows its legal moves
 * @param movesASecond in random games of Go on its usual board, once warm
 */
public record PlaygroundSpeed(double readySeconds, double movesASecond) {
    private static final int WARM_UP_GAMES = 3000;
    private static final int GAMES = 10_000;

    /** Measures one visit in a new browser. The result is empty if Chromium is not installed. */
    public static Optional<PlaygroundSpeed> of(Path page, Path profile) throws IOException, InterruptedException {
        if (Browser.installed().isEmpty()) {
            return Optional.empty();
        }
        Browser browser = new Browser(Browser.installed().orElseThrow(), profile);
        try {
            browser.open(page.toUri().toString());
            browser.await(InPlayground.READY);
            double ready = browser.evaluate("performance.getEntriesByName('ready')[0].startTime")
                    .getAsDouble();
            BareWorker worker = new BareWorker(browser);
            play(worker, WARM_UP_GAMES);
            long began = System.nanoTime();
            long moves = play(worker, GAMES);
            return Optional.of(new PlaygroundSpeed(ready / 1000, moves * 1e9 / (System.nanoTime() - began)));
        } finally {
            browser.quit();
        }
    }

    private static long play(BareWorker worker, int games) throws IOException {
        String request =
                Conversation.request("playout", "work", Conversation.shipped("go", ""), "games", games, "seed", 1);
        return worker.ask(List.of(request)).get(0).get("moves").getAsLong();
    }
}
