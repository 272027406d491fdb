package dolduk.bench;

import dolduk.app.cli.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;

/** Times each {@link GrowthCase} at a tenth of its size and in full, in one warm JVM so that start-up hides nothing. */
public final class GrowthTable {
    private static final int WARM_UP = 10;
    private static final int RUNS = 11;

    private GrowthTable() {}

    public static void main(String[] arguments) throws IOException {
        Path folder = Files.createDirectories(Path.of("target/growth"));
        System.out.println("| input | a tenth of it | in full | ratio |\n|---|---|---|---|");
        for (GrowthCase growth : GrowthCase.ALL) {
            double full = millis(growth, growth.size(), folder);
            double tenth = millis(growth, growth.size() / 10, folder);
            System.out.printf(
                    Locale.ROOT,
                    "| `%s`: %,d %s | %.1f ms | %.1f ms | %.1f |%n",
                    growth.command(),
                    growth.size(),
                    growth.name(),
                    tenth,
                    full,
                    full / tenth);
        }
    }

    /** Returns the quickest of the runs after the warm-up, since other work disturbed that one least. */
    private static double millis(GrowthCase growth, int size, Path folder) throws IOException {
        Object[] arguments = growth.arguments(size, folder).toArray();
        Cli cli = Cli.withInput(growth.input().apply(size));
        double[] millis = new double[WARM_UP + RUNS];
        for (int i = 0; i < millis.length; i++) {
            long start = System.nanoTime();
            Cli.Result result = cli.run(arguments);
            millis[i] = (System.nanoTime() - start) / 1e6;
            if (result.exitCode() != 0) {
                throw new IOException(growth.name() + ": " + result.err());
            }
        }
        Arrays.sort(millis, WARM_UP, millis.length);
        return millis[WARM_UP];
    }
}
