package dolduk.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;

/** Runs this checkout's {@code ./dolduk} as a user does. */
final class Launcher {
    /** Random games run for this many seconds to warm up the JVM, before the seconds that are measured. */
    private static final int WARM_UP = 7;

    private static final int MEASURED = 5;

    /** The totals that one {@code playout} command reported. */
    record Played(long games, long moves, double seconds) {
        Played less(Played earlier) {
            return new Played(games - earlier.games, moves - earlier.moves, seconds - earlier.seconds);
        }

        double movesASecond() {
            return moves / seconds;
        }
    }

    private Launcher() {}

    static String[] command(String arguments) {
        return ("./dolduk " + arguments).split(" ", -1);
    }

    private static Played playout(String arguments, int seconds) throws IOException, InterruptedException {
        JsonObject json = JsonParser.parseString(
                        output("playout " + arguments + " --seed 1 --games 1000000000 --json --timeout " + seconds))
                .getAsJsonObject();
        return new Played(
                json.get("games").getAsLong(),
                json.get("moves").getAsLong(),
                json.get("seconds").getAsDouble());
    }

    /** Measures a warm JVM, by subtracting the totals of a shorter run from those of a longer one. */
    static Played warmPlayout(String arguments) throws IOException, InterruptedException {
        return playout(arguments, WARM_UP + MEASURED).less(playout(arguments, WARM_UP));
    }

    private static String output(String arguments) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command(arguments))
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0 && output.isEmpty()) {
            throw new IOException(String.join(" ", command(arguments)) + " exited with " + process.exitValue());
        }
        return output;
    }
}
