package dolduk.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dolduk.app.cli.output.Streams;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Runs the {@code dolduk} command in this process, as in {@code Cli.withInput("D4").run("run", "go", "--json")}. */
public final class Cli {
    /** Holds a command's exit code and output. */
    public record Result(int exitCode, String out, String err) {
        public List<String> lines() {
            return out.lines().toList();
        }

        /** Parses each line of stdout as a JSON object. */
        public List<JsonObject> jsonLines() {
            return out.lines()
                    .map(line -> JsonParser.parseString(line).getAsJsonObject())
                    .toList();
        }

        /** Parses stdout as one JSON object. */
        public JsonObject json() {
            return JsonParser.parseString(out).getAsJsonObject();
        }
    }

    private final byte[] input;
    private final Streams.Terminals terminals;
    private final Map<String, String> environment;

    private Cli(byte[] input, Streams.Terminals terminals, Map<String, String> environment) {
        this.input = input;
        this.terminals = terminals;
        this.environment = environment;
    }

    /** Runs a command with empty stdin. Each argument is converted to a string, so it may be a path or a number. */
    public static Result dolduk(Object... arguments) {
        return withInput("").run(arguments);
    }

    public static Cli withInput(String text) {
        return withInput(text.getBytes(UTF_8));
    }

    public static Cli withInput(byte[] bytes) {
        return new Cli(bytes, Streams.Terminals.NONE, Map.of());
    }

    /** Returns a runner whose three streams count as a terminal, and which has these environment variables. */
    public Cli onTerminal(Map<String, String> variables) {
        return new Cli(input, new Streams.Terminals(true, true, true), variables);
    }

    public Result run(Object... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Streams streams = new Streams(new ByteArrayInputStream(input), out, err, terminals, environment);
        try {
            int exitCode =
                    Main.execute(Arrays.stream(arguments).map(String::valueOf).toList(), streams);
            return new Result(exitCode, out.toString(UTF_8), err.toString(UTF_8));
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }
}
