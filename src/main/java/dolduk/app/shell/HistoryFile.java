package dolduk.app.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import dolduk.diagnostic.UserError;
import dolduk.record.AtomicFile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The file in which the line editor keeps what was typed. */
final class HistoryFile {
    /** JLine starts each line with the time, in milliseconds. */
    private static final Pattern TIMED = Pattern.compile("\\d{1,18}:");

    private HistoryFile() {}

    /** The file, in a state that the line editor can read; null if there is nowhere to keep it. */
    static @Nullable Path open(Map<String, String> environment) {
        try {
            String state = environment.getOrDefault("XDG_STATE_HOME", "");
            String home = environment.getOrDefault("HOME", System.getProperty("user.home"));
            Path folder = (state.isEmpty() ? Path.of(home, ".local", "state") : Path.of(state)).resolve("dolduk");
            Path file = Files.createDirectories(folder).resolve("history");
            if (!Files.exists(file)) {
                return Files.isWritable(folder) ? file : null;
            } else if (!Files.isRegularFile(file) || !Files.isWritable(file)) {
                return null;
            }
            hint(file);
            return file;
        } catch (IOException | InvalidPathException | UserError unusable) {
            return null;
        }
    }

    /** A write that was cut short may end inside a character, an escape or a time. All else is kept. */
    private static void hint(Path file) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        String text = UTF_8.newDecoder()
                .onMalformedInput(CodingErrorAction.IGNORE)
                .decode(ByteBuffer.wrap(bytes))
                .toString();
        String mended = text.lines()
                .filter(line -> !line.isBlank())
                .map(HistoryFile::whole)
                .collect(Collectors.joining());
        if (!Arrays.equals(mended.getBytes(UTF_8), bytes)) {
            AtomicFile.write(file, mended);
        }
    }

    private static String whole(String line) {
        boolean openEscape = line.replace("\\\\", "").endsWith("\\");
        return (TIMED.matcher(line).lookingAt() ? "" : "0:") + line.substring(0, line.length() - (openEscape ? 1 : 0))
                + "\n";
    }
}
