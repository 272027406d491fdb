package dolduk.search.cases;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.diagnostic.Encodings;
import dolduk.diagnostic.UserError;
import dolduk.search.diff.Comparison;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Compares what a game displayed with the {@code .out} file beside its input, as an online judge would. */
public final class ExpectedOutput {
    private static final int MOST_BYTES = 16 << 20;

    private ExpectedOutput() {}

    /** Describes the first line that differs.
     *
     * @param line the line's number, counted from 1
     * @param displayed null if the output ends before that line
     * @param expected null if the file ends before that line */
    public record Difference(
            int line,
            @Nullable String displayed,
            String file,
            @Nullable String expected) {}

    /** Returns the first difference, or null if there is none. Spaces at the end of a line, and blank lines at the end, do not count. */
    public static @Nullable Difference difference(Path input, List<String> output) {
        String name = String.valueOf(input.getFileName());
        int dot = name.lastIndexOf('.');
        Path file = input.resolveSibling((dot > 0 ? name.substring(0, dot) : name) + ".out");
        List<String> expected = Comparison.significant(read(file).lines().toList());
        List<String> displayed = Comparison.significant(output);
        for (int i = 0; i < Math.max(expected.size(), displayed.size()); i++) {
            if (!Objects.equals(line(expected, i), line(displayed, i))) {
                return new Difference(i + 1, line(displayed, i), String.valueOf(file.getFileName()), line(expected, i));
            }
        }
        return null;
    }

    private static String read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MOST_BYTES + 1);
            if (bytes.length > MOST_BYTES) {
                throw new UserError(file.toString(), tr("the expected output is larger than the limit of 16 MB"), "");
            }
            return Encodings.text(bytes);
        } catch (IOException e) {
            throw UserError.ofIo(file.toString(), tr("cannot read the expected output"), e);
        }
    }

    private static @Nullable String line(List<String> lines, int index) {
        return index < lines.size() ? lines.get(index) : null;
    }
}
