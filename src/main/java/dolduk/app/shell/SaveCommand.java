package dolduk.app.shell;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.report.CaseText;
import dolduk.board.Move;
import dolduk.board.Shape;
import dolduk.debug.explain.Explanation;
import dolduk.debug.step.View;
import dolduk.debug.trace.StopKind;
import dolduk.diagnostic.Plural;
import dolduk.diagnostic.Source;
import dolduk.diagnostic.UserError;
import dolduk.game.Program;
import dolduk.game.ProgramException;
import dolduk.record.RecordEntry;
import dolduk.record.TargetFile;
import dolduk.record.cases.CaseAppender;
import dolduk.record.input.InputFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Runs {@code save}, which writes the game, a test case, or the declarations that the user has typed, according to the
 * file's extension.
 */
final class SaveCommand {
    /** Matches the name of a {@code .test} file, followed by the name of the test case to add to it. */
    private static final Pattern CASE = Pattern.compile("(?s)(.*?\\.test[\"']?)((?:\\s.*)?)");

    private static final Pattern FORCE = Pattern.compile("(?<!\\S)--force(?!\\S)");

    private final Workspace workspace;
    private final Screen screen;
    private final Keyboard keyboard;

    SaveCommand(Workspace workspace, Screen screen, Keyboard keyboard) {
        this.workspace = workspace;
        this.screen = screen;
        this.keyboard = keyboard;
    }

    private View view() {
        return workspace.view();
    }

    void run(String argument) {
        boolean force = FORCE.matcher(argument).find();
        String words = FORCE.matcher(argument).replaceFirst("").strip();
        Matcher asCase = CASE.matcher(words);
        if (asCase.matches()) {
            saveCase(GameCommands.fileName(asCase.group(1), ""), asCase.group(2).strip());
            return;
        }
        String name = GameCommands.fileName(words, tr("write save game.sgf"));
        Path path = InputFiles.path(Workspace.withHome(name));
        String program = name.toLowerCase(Locale.ROOT).endsWith(".rule") ? programText(path) : null;
        // The shell asks before replacing any file, even one that Dolduk wrote, since it may hold what a person played
        // or typed.
        boolean asks = !force && Files.isRegularFile(path);
        if (asks && !keyboard.confirm(tr("{0} exists. Overwrite it? (y/n)", name))) {
            screen.say(tr("not saved: {0} is as it was", name));
        } else if (program != null) {
            saveProgram(name, new TargetFile(path, force || asks), program);
        } else {
            saveGame(name, new TargetFile(path, force || asks));
        }
    }

    private void saveGame(String name, TargetFile file) {
        screen.say(tr("saved {0} to {1}", Plural.of(workspace.save(file), "move"), name));
        if (view().hasChanges()) {
            screen.hint(tr("A record holds only moves and stones, so it lacks some changes made at the prompt."));
        }
    }

    private void saveProgram(String name, TargetFile file, String text) {
        file.write(text);
        screen.say(tr("saved the declarations to {0}", name));
        try {
            Program.load(file.path());
        } catch (ProgramException incomplete) {
            screen.hint(tr("It needs editing before it will run:"));
            incomplete.diagnostics().forEach(screen::diagnostic);
        } catch (IOException unreadable) {
            throw UserError.ofIo(name, tr("cannot read it"), unreadable);
        }
    }

    /** Returns a program that uses the loaded one, and adds the declarations that the user has typed. */
    private String programText(Path file) {
        Program loaded = view().program();
        for (Source source : loaded.rules().checked().sources()) {
            if (Files.exists(file) && InputFiles.isSame(file, InputFiles.path(source.name()))) {
                throw new UserError(
                        tr("{0} would overwrite {1}, which this command uses", "save", file), tr("name another file"));
            }
        }
        List<String> lines = new ArrayList<>(view().declarations());
        Shape board = view().position().geometry().shape();
        if (!board.equals(loaded.rules().checked().shape())) {
            lines.add(0, "board " + board);
        }
        if (lines.isEmpty()) {
            throw new UserError(tr("nothing has been declared at the prompt"), tr("write save game.sgf"));
        }
        String used = workspace.programName();
        if (used != null) {
            lines.add(0, "use " + reference(used, file));
        }
        return String.join("\n", lines).strip() + "\n";
    }

    /** Returns the name by which a {@code use} statement in {@code file} must refer to the program. */
    private static String reference(String program, Path file) {
        Path path = InputFiles.path(program).toAbsolutePath();
        if (!Files.isRegularFile(path)) {
            return program.replaceFirst("\\.rule$", "");
        }
        Path relative = file.toAbsolutePath().resolveSibling("").normalize().relativize(path.normalize());
        return '"' + relative.toString().replace('\\', '/') + '"';
    }

    private void saveCase(String file, String asked) {
        CaseAppender cases = new CaseAppender(Path.of(Workspace.withHome(file)));
        String name = cases.name(asked);
        Move refused = null;
        if (view().program().takesMoves()
                && !view().isInTurn()
                && view().place().kind() != StopKind.UNSTARTED) {
            Explanation latest = workspace.debugger().why();
            refused = latest.refusal() != null && latest.number() == view().turn() + 1 ? latest.move() : null;
        }
        List<RecordEntry> steps =
                view().program().takesMoves() ? view().record().steps() : List.of();
        cases.add(CaseText.lines(name, view().program(), view().setup(), steps, refused));
        screen.say(tr("added the case {0} to {1}", name, file));
        if (view().hasChanges()) {
            screen.hint(tr("A case holds only moves and stones, so it lacks some changes made at the prompt."));
        }
    }
}
