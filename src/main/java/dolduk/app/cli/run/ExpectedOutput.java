package dolduk.app.cli.run;

import static dolduk.diagnostic.text.Messages.tr;
import static dolduk.diagnostic.text.Messages.trc;

import dolduk.diagnostic.Encodings;
import dolduk.diagnostic.UserError;
import dolduk.search.diff.Comparison;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Compares what a game displayed with the {@code .out} file beside its input, as an online judge would. */
public final class ExpectedOutput {
    private static final int MOST_BYTES = 16 << 20;

    private ExpectedOutput() {}

    /** The first difference, or nothing. Spaces at the end of a line, and blank lines at the end, do not count. */
    public static String difference(Path input, List<String> output) {
        String name = String.valueOf(input.getFileName());
        int dot = name.lastIndexOf('.');
        Path file = input.resolveSibling((dot > 0 ? name.substring(0, dot) : name) + ".out");
        List<String> expected = Comparison.significant(read(file).lines().toList());
        List<String> displayed = Comparison.significant(output);
        for (int i = 0; i < Math.max(expected.size(), displayed.size()); i++) {
            if (!line(expected, i).equals(line(displayed, i))) {
                return tr(
                        "line {0} is {1}, but {2} has {3}",
                        i + 1, line(displayed, i), file.getFileName(), line(expected, i));
            }
        }
        return "";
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

    private static String line(List<String> lines, int index) {
        return index < lines.size() ? "'" + lines.get(index) + "'" : trc("line", "nothing");
    }
}
