package dolduk.compat;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Records the API, the flags and the answers of {@link Releases#LAST}. The argument is a built checkout of that release. */
public final class ReleaseRecorder {
    private static final Pattern COMMAND_IN_HELP = Pattern.compile("(?m)^  ([a-z]+)  +[A-Z]");

    private record Output(String stdout, int exitCode) {}

    private ReleaseRecorder() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path checkout = Path.of(arguments[0]);
        String jar = checkout.resolve("target/dolduk.jar").toAbsolutePath().toString();
        Files.write(Releases.LAST.resolve("api.txt"), ApiSignatures.of(checkout, jar));

        List<String> flags = new ArrayList<>();
        for (Matcher command = COMMAND_IN_HELP.matcher(run(jar, List.of("--help"), "").stdout); command.find(); ) {
            String help = run(jar, List.of(command.group(1), "--help"), "").stdout;
            flags.add(command.group(1) + " " + String.join(" ", Releases.flags(help)));
        }
        Files.write(Releases.LAST.resolve("flags.txt"), flags);

        List<String> paragraphs = new ArrayList<>();
        for (RecordedCommand command : RecordedCommand.read(Releases.LAST)) {
            Output output = run(jar, command.arguments(), command.stdin());
            paragraphs.add(command.written(command.answerOf(output.stdout, output.exitCode)));
        }
        Files.writeString(Releases.LAST.resolve("transcript.txt"), String.join("\n", paragraphs));
    }

    private static Output run(String jar, List<String> arguments, String input)
            throws IOException, InterruptedException {
        List<String> words = new ArrayList<>(List.of("-jar", jar));
        words.addAll(arguments);
        Process process = Releases.java(words)
                .directory(Releases.LAST.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try (OutputStream stdin = process.getOutputStream()) {
            stdin.write(input.getBytes(UTF_8));
        }
        return new Output(new String(process.getInputStream().readAllBytes(), UTF_8), process.waitFor());
    }
}
