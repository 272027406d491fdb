package dolduk.app.cli.output;

import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/**
 * A progress bar on stderr if that is a terminal, and otherwise nothing. The library formats the bar on a background
 * thread, but only the thread that owns this object draws it, so that it never appears in the middle of a result.
 */
public final class Progress implements AutoCloseable {
    public static final long UNKNOWN = -1;

    private static final int WIDTH = 72;
    private static final String ERASE_LINE = "\r\u001b[K";

    private final Streams streams;
    private final @Nullable ProgressBar bar;
    private volatile String latest = "";
    private String drawn = "";

    /** Creates a bar for counting {@code things} up to a total, which may be {@link #UNKNOWN}. */
    public Progress(Streams streams, String things, long total) {
        this.streams = streams;
        this.bar = !streams.showsProgress()
                ? null
                : new ProgressBarBuilder()
                        .setTaskName(things)
                        .setInitialMax(total)
                        .setStyle(ProgressBarStyle.ASCII)
                        .setUpdateIntervalMillis(100)
                        .setConsumer(new DelegatingProgressBarConsumer(text -> latest = text, WIDTH))
                        .build();
    }

    public void stepTo(long done) {
        if (bar != null) {
            bar.stepTo(done);
            String text = latest;
            if (!text.equals(drawn)) {
                streams.prompt(ERASE_LINE + text);
                drawn = text;
            }
        }
    }

    /** Erases the bar, which the owner must do before it prints anything. The next step draws the bar again. */
    public void erase() {
        if (!drawn.isEmpty()) {
            streams.tellWithoutFlushing(ERASE_LINE);
            drawn = "";
        }
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
            erase();
        }
    }
}
