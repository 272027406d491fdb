package dolduk.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;

/** Times whole processes. */
final class Stopwatch {
    private Stopwatch() {}

    /** The median wall-clock seconds of that many runs. */
    static double median(int runs, Path input, String... command) throws IOException, InterruptedException {
        return medians(runs, input, List.<String[]>of(command))[0];
    }

    /** The same for several commands, which take turns. */
    static double[] medians(int runs, Path input, List<String[]> commands) throws IOException, InterruptedException {
        double[][] seconds = new double[commands.size()][runs];
        for (int run = 0; run < runs; run++) {
            for (int i = 0; i < commands.size(); i++) {
                seconds[i][run] = seconds(input, commands.get(i));
            }
        }
        return Arrays.stream(seconds).mapToDouble(Stopwatch::median).toArray();
    }

    static double median(double[] figures) {
        return Arrays.stream(figures).sorted().toArray()[figures.length / 2];
    }

    /** The median, and then the least and the greatest. */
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
        // Code 1 is an answer too: some recorded game has a refused move.
        if (code > 1) {
            throw new IOException(String.join(" ", command) + " exited with " + code);
        }
        return (System.nanoTime() - start) / 1e9;
    }
}
