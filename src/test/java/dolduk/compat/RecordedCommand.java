package dolduk.compat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One command of a release's {@code transcript.txt}, with its stdin and the answer that the release gave. */
record RecordedCommand(String command, List<String> input, List<String> answer) {
    private static final Pattern ARGUMENT = Pattern.compile("\"([^\"]*)\"|\\S+");

    static List<RecordedCommand> read(Path release) throws IOException {
        List<RecordedCommand> commands = new ArrayList<>();
        for (String line : Files.readAllLines(release.resolve("transcript.txt"))) {
            if (line.startsWith("$ ")) {
                commands.add(new RecordedCommand(line.substring(2), new ArrayList<>(), new ArrayList<>()));
            } else if (line.startsWith("< ")) {
                commands.get(commands.size() - 1).input.add(line.substring(2));
            } else if (!line.isBlank()) {
                commands.get(commands.size() - 1).answer.add(line);
            }
        }
        return commands;
    }

    /** Keeps the part of an output that is promised: JSON lines, GTP's replies and the exit code. */
    List<String> answerOf(String stdout, int exitCode) {
        Stream<String> promised = stdout.lines()
                .map(String::stripTrailing)
                .filter(line -> command.startsWith("gtp ") ? !line.isEmpty() : line.startsWith("{"));
        return Stream.concat(promised, Stream.of("exit " + exitCode)).toList();
    }

    List<String> arguments() {
        return ARGUMENT.matcher(command)
                .results()
                .map(word -> word.group(word.group(1) == null ? 0 : 1))
                .toList();
    }

    String stdin() {
        return input.isEmpty() ? "" : String.join("\n", input) + "\n";
    }

    /** Returns this command's paragraph of the transcript, with the given answer. */
    String written(List<String> newAnswer) {
        List<String> lines = new ArrayList<>(List.of("$ " + command));
        input.forEach(line -> lines.add("< " + line));
        lines.addAll(newAnswer);
        return String.join("\n", lines) + "\n";
    }
}
