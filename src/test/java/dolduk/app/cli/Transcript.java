package dolduk.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dolduk.app.cli.output.Streams;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Runs a shell transcript through a pipe. Its first line is {@code $ dolduk ARGUMENTS}. A line that starts with {@code >} is typed, and any other is stdout or stderr. */
final class Transcript {
    private Transcript() {}

    /** Types the transcript's lines, and gives the transcript that really results. */
    static String replay(List<String> transcript) throws InterruptedException {
        List<String> arguments = Pattern.compile("\"([^\"]*)\"|\\S+")
                .matcher(transcript.get(0))
                .results()
                .skip(2)
                .map(word -> word.group(1) != null ? word.group(1) : word.group())
                .toList();
        List<String> typed = new ArrayList<>();
        for (String line : transcript) {
            if (line.equals(">") || line.startsWith("> ")) {
                typed.add(line.substring(Math.min(2, line.length())));
            }
        }
        return transcript.get(0) + "\n" + of(arguments, typed, line -> {});
    }

    /** Types the lines and returns the transcript. It calls {@code beforeLine} just before the shell reads each line. */
    static String of(List<String> arguments, List<String> typed, Consumer<String> beforeLine)
            throws InterruptedException {
        ByteArrayOutputStream screen = new ByteArrayOutputStream();
        Iterator<String> lines = typed.iterator();
        InputStream keyboard = new InputStream() {
            @Override
            public int read() {
                throw new UnsupportedOperationException("lines are read whole");
            }

            @Override
            public int read(byte[] buffer, int offset, int length) {
                if (!lines.hasNext()) {
                    return -1;
                }
                String line = lines.next();
                beforeLine.accept(line);
                screen.writeBytes((("> " + line).strip() + "\n").getBytes(UTF_8));
                byte[] bytes = (line + "\n").getBytes(UTF_8);
                System.arraycopy(bytes, 0, buffer, offset, bytes.length);
                return bytes.length;
            }
        };
        int exitCode = Main.execute(arguments, new Streams(keyboard, screen, screen, Streams.Terminals.NONE, Map.of()));
        return screen.toString(UTF_8) + (exitCode == 0 ? "" : "exit code " + exitCode + "\n");
    }
}
