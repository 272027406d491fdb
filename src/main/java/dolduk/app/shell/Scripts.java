package dolduk.app.shell;

import static dolduk.diagnostic.text.Messages.tr;
import static java.nio.charset.StandardCharsets.UTF_8;

import dolduk.diagnostic.UserError;
import dolduk.game.ProgramFiles;
import dolduk.record.input.InputFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Runs files of shell input for the {@code source} command, and recognises a game record that was given in place of a
 * script.
 */
final class Scripts {
    /** Matches the first line of an SGF record, a grid or a list of moves. None of these is a valid entry. */
    @SuppressWarnings("Untranslated") // This is a pattern.
    private static final Pattern GAME = Pattern.compile(
            "\\(\\s*;.*|0[012]{4,}|[.+XOxo●○]*[.+●○][.+XOxo●○]{2,}|(?:(?:\\d+|[A-Z]\\d*|[.+xo●○])(?:[\\s,]+|$)){3,99}+");

    private final Host host;
    private final Workspace workspace;
    private final Deque<Path> open = new ArrayDeque<>();

    Scripts(Host host, Workspace workspace) {
        this.host = host;
        this.workspace = workspace;
    }

    /** Fails if a script's first entry shows that stdin holds a game, which would otherwise give an error for every line. */
    static void refuseGame(String first, Shell.Start start) {
        if (start.input() == null && GAME.matcher(first.strip()).matches()) {
            String program = start.programName() == null ? "PROGRAM" : start.programName();
            throw new UserError(
                    tr("stdin holds a board or a record, but the shell reads its commands there"),
                    tr("pass the file, as in dolduk {0} {1} FILE", start.debugging() ? "debug" : "repl", program));
        }
    }

    /**
     * Runs a file's entries until one fails, or until the shell is told to quit.
     *
     * @param obey runs an entry, and tells whether it succeeded
     */
    void source(String argument, Predicate<String> obey, BooleanSupplier hasQuit) {
        String name = GameCommands.fileName(argument, tr("write source FILE"));
        Path file = InputFiles.path(Workspace.withHome(name));
        if (open.stream().anyMatch(running -> InputFiles.isSame(running, file))) {
            throw new UserError(tr("{0} is already being run", name), "");
        }
        Keyboard lines = new Pipe(new ByteArrayInputStream(read(file).getBytes(UTF_8)), host);
        EntryReader entries = new EntryReader(workspace);
        open.push(file);
        try {
            for (String entry; !hasQuit.getAsBoolean() && (entry = entries.next(lines, "")) != null; ) {
                if (!obey.test(entry)) {
                    throw new UserError(tr("{0} is stopped at line {1}", name, entries.lineNumber()), "");
                }
            }
        } finally {
            open.pop();
        }
    }

    private static String read(Path file) {
        try {
            return new ProgramFiles().read(file).text();
        } catch (IOException e) {
            throw new UserError(String.valueOf(e.getMessage()), "");
        }
    }
}
