package dolduk.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;

/** Times whole processes. Run as a program it does nothing, which is the bare JVM that start-up is compared with. */
public final class Stopwatch {
    private Stopwatch() {}

    public static void main(String[] arguments) {}

    /** The median wall-clock seconds of that many runs, after one that is not counted. */
    static double median(int runs, Path input, String... command) throws IOException, InterruptedException {
        double[] seconds = new double[runs + 1];
        for (int i = 0; i <= runs; i++) {
            long start = System.nanoTime();
            int code = new ProcessBuilder(command)
                    .redirectInput(input.toFile())
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start()
                    .waitFor();
            seconds[i] = (System.nanoTime() - start) / 1e9;
            // Code 1 is an answer too: some recorded game has a refused move.
            if (code > 1) {
                throw new IOException(String.join(" ", command) + " exited with " + code);
            }
        }
        Arrays.sort(seconds, 1, runs + 1);
        return seconds[1 + runs / 2];
    }
}
