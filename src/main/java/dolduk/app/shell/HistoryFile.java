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

/** Finds and repairs the file in which the line editor keeps its history. */
final class HistoryFile {
    /** JLine starts each line with the time, in milliseconds. */
    private static final Pattern TIMED = Pattern.compile("\\d{1,18}:");

    private HistoryFile() {}

    /** Returns the history file, repaired if necessary, or null if it cannot be written. */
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
            repair(file);
            return file;
        } catch (IOException | InvalidPathException | UserError unusable) {
            return null;
        }
    }

    /** Repairs a file whose last write was cut off inside a character, an escape or a timestamp. The rest is kept. */
    private static void repair(Path file) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        String text = UTF_8.newDecoder()
                .onMalformedInput(CodingErrorAction.IGNORE)
                .decode(ByteBuffer.wrap(bytes))
                .toString();
        String repaired = text.lines()
                .filter(line -> !line.isBlank())
                .map(HistoryFile::whole)
                .collect(Collectors.joining());
        if (!Arrays.equals(repaired.getBytes(UTF_8), bytes)) {
            AtomicFile.write(file, repaired);
        }
    }

    private static String whole(String line) {
        boolean openEscape = line.replace("\\\\", "").endsWith("\\");
        return (TIMED.matcher(line).lookingAt() ? "" : "0:") + line.substring(0, line.length() - (openEscape ? 1 : 0))
                + "\n";
    }
}
