package dolduk.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.Locale;

/** Times whole processes. */
final class Stopwatch {
    private Stopwatch() {}

    /** Returns the median wall-clock seconds of that many runs. */
    static double median(int runs, Path input, String... command) throws IOException, InterruptedException {
        double[] seconds = new double[runs];
        for (int run = 0; run < runs; run++) {
            seconds[run] = seconds(input, command);
        }
        return median(seconds);
    }

    static double median(double[] figures) {
        return Arrays.stream(figures).sorted().toArray()[figures.length / 2];
    }

    /** Formats the median, followed by the least and the greatest. */
    static String spread(double[] ratios) {
        DoubleSummaryStatistics all = Arrays.stream(ratios).summaryStatistics();
        return String.format(Locale.ROOT, "%.2f (%.2f to %.2f)", median(ratios), all.getMin(), all.getMax());
    }

    private static double seconds(Path input, String[] command) throws IOException, InterruptedException {
        long start = System.nanoTime();
        int code = new ProcessBuilder(command)
                .redirectInput(input.toFile())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start()
                .waitFor();
        // Exit code 1 is not a failure here: it means that some recorded game has a refused move.
        if (code > 1) {
            throw new IOException(String.join(" ", command) + " exited with " + code);
        }
        return (System.nanoTime() - start) / 1e9;
    }
}
