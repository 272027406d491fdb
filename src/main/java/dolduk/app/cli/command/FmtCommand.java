package dolduk.app.cli.command;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.cli.flags.FlagValues;
import dolduk.app.cli.input.EncodedText;
import dolduk.app.cli.output.Exit;
import dolduk.app.cli.output.Streams;
import dolduk.diagnostic.TerminalText;
import dolduk.diagnostic.UserError;
import dolduk.lang.check.Analysis;
import dolduk.lang.syntax.format.ProgramFormatter;
import dolduk.lang.syntax.format.SignStyle;
import dolduk.record.AtomicFile;
import dolduk.runtime.engine.DeepThread;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "fmt",
        header = "Give programs the usual layout.",
        footer = {
            "",
            "Comments, meaning, encoding and line endings are kept. A file with a syntax error is left as it is.",
            "",
            "Examples:",
            "  dolduk fmt mine.rule",
            "  dolduk fmt --check programs/*.rule",
            "  dolduk fmt --ascii - < mine.rule"
        })
final class FmtCommand implements Subcommand {
    private static final String STDIN = "-";

    @Parameters(
            arity = "1..*",
            paramLabel = "FILE",
            description = "A program to rewrite in place; - reads stdin and writes stdout.")
    List<String> files = new ArrayList<>();

    @Option(names = "--check", description = "Change nothing: list the files that would change, and exit with 1.")
    boolean check;

    @Option(names = "--ascii", description = "Spell the operators as in, !in, !=, <=, >=, union, inter and minus.")
    boolean ascii;

    @Option(names = "--symbols", description = "Spell those operators as symbols.")
    boolean symbols;

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            converter = FlagValues.Encoding.class,
            description = "The encoding of programs and records, such as cp949 or shift_jis. Default: detected.")
    @Nullable
    Charset encoding;

    @Override
    public int run(Streams streams) {
        if (ascii && symbols) {
            throw new UserError(tr("--ascii and --symbols cannot go together"), tr("choose one spelling"));
        }
        int exitCode = Exit.FINE;
        for (String name : files) {
            try {
                exitCode = Math.max(exitCode, format(name, streams));
            } catch (UserError failure) {
                streams.tell(failure);
                exitCode = Math.max(exitCode, Exit.of(failure));
            }
        }
        return exitCode;
    }

    private int format(String file, Streams streams) {
        String name = file.equals(STDIN) ? "stdin" : file;
        EncodedText saved = EncodedText.of(name, read(file, name, streams), encoding);
        SignStyle style = ascii ? SignStyle.ASCII : symbols ? SignStyle.SYMBOLS : SignStyle.AS_WRITTEN;
        ProgramFormatter.Formatted result = DeepThread.call(() -> ProgramFormatter.format(name, saved.text(), style));
        if (!result.errors().isEmpty()) {
            streams.tellDiagnostics(result.errors());
            return Exit.BAD_INPUT;
        }
        boolean changes = !result.text().equals(saved.text());
        byte[] bytes = saved.encode(result.text());
        if (file.equals(STDIN) && !check) {
            streams.write(bytes);
        } else if (changes) {
            if (!check) {
                AtomicFile.write(Path.of(file), bytes);
            }
            String shown = TerminalText.printable(name);
            streams.println(check ? tr("{0}: would change", shown) : tr("{0}: formatted", shown));
        }
        return check && changes ? Exit.NO : Exit.FINE;
    }

    private static byte[] read(String file, String name, Streams streams) {
        // The file may be four times as large as the longest allowed program, because UTF-32 takes four bytes where
        // UTF-8 may take one.
        int most = 4 * Analysis.MAX_SOURCE_BYTES;
        byte[] bytes;
        try {
            if (file.equals(STDIN)) {
                bytes = streams.in().readNBytes(most + 1);
            } else {
                try (InputStream in = Files.newInputStream(plainFile(file))) {
                    bytes = in.readNBytes(most + 1);
                }
            }
        } catch (IOException unreadable) {
            throw UserError.ofIo(name, tr("cannot read it"), unreadable);
        }
        if (bytes.length > most) {
            throw new UserError(
                    name, tr("this program is larger than the limit of 1 MB"), tr("is it really a rule program?"));
        }
        return bytes;
    }

    private static Path plainFile(String file) {
        Path path;
        try {
            path = Path.of(file);
        } catch (InvalidPathException invalid) {
            throw new UserError(file, tr("this cannot be a file's name here"), tr("is the locale UTF-8?"));
        }
        if (Files.isDirectory(path)) {
            throw new UserError(file, tr("this is a folder"), tr("name the programs in it, as in FOLDER/*.rule"));
        } else if (Files.exists(path) && !Files.isRegularFile(path)) {
            throw new UserError(
                    file, tr("this is not a plain file"), tr("to format a stream, give it on stdin to fmt -"));
        }
        return path;
    }
}
