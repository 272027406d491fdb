package dolduk.record.cases;

import static dolduk.diagnostic.text.Messages.tr;
import static java.nio.charset.StandardCharsets.UTF_8;

import dolduk.diagnostic.Problem;
import dolduk.diagnostic.Source;
import dolduk.diagnostic.UserError;
import dolduk.record.AtomicFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** Appends a test case to a {@code .test} file, and leaves the file's existing bytes unchanged. */
public final class CaseAppender {
    private final Path file;
    private final String text;
    private final List<String> names;

    /**
     * Reads the file's existing cases. The file may be missing; if it exists, it must be a valid file of cases in
     * UTF-8.
     */
    public CaseAppender(Path file) {
        byte[] bytes = Files.isRegularFile(file) ? CaseFile.bytes(file) : new byte[0];
        this.file = file;
        this.text = new String(bytes, UTF_8);
        if (!Arrays.equals(text.getBytes(UTF_8), bytes) || text.indexOf(0) >= 0) {
            throw new UserError(
                    file.toString(), tr("a case is added only to a file in UTF-8"), tr("save it as that first"));
        }
        this.names =
                CaseFile.read(file.toString(), bytes).stream().map(Case::name).toList();
    }

    /**
     * Returns the name for a new case: {@code asked}, or a fresh "Game N" if that is empty. A name already in use is an
     * error.
     */
    public String name(String asked) {
        if (names.contains(asked)) {
            throw new UserError(file.toString(), tr("a case is named {0} already", Problem.quote(asked)), "");
        }
        String name = asked;
        for (int number = names.size() + 1; name.isEmpty() || names.contains(name); number++) {
            name = "Game " + number;
        }
        return name;
    }

    public void add(List<String> lines) {
        String newline = Source.lineEnding(text);
        String gap = text.isEmpty() ? "" : text.endsWith("\n") || text.endsWith("\r") ? newline : newline + newline;
        String longer = text + gap + String.join(newline, lines) + newline;
        // Parsing the longer text first ensures that a bad case is never written into a good file.
        CaseFile.read(file.toString(), longer.getBytes(UTF_8));
        AtomicFile.write(file, longer);
    }
}
