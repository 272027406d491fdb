package dolduk.app.cli.command;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.cli.flags.ProgramFlags;
import dolduk.app.cli.input.Opener;
import dolduk.app.cli.json.CheckJson;
import dolduk.app.cli.output.Exit;
import dolduk.app.cli.output.Streams;
import dolduk.diagnostic.Diagnostic;
import dolduk.diagnostic.Diagnostic.Severity;
import dolduk.diagnostic.Plural;
import dolduk.diagnostic.TerminalText;
import dolduk.diagnostic.UserError;
import dolduk.game.Program;
import dolduk.game.ProgramException;
import dolduk.game.ProgramFiles;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        header = "Report a program's errors and warnings without running it.",
        footer = {"", "Examples:", "  dolduk check mine.rule", "  dolduk check --strict programs/*.rule"})
final class CheckCommand implements Subcommand {
    @Parameters(arity = "1..*", paramLabel = "PROGRAM", description = ProgramFlags.PROGRAM_HELP)
    List<String> programs = new ArrayList<>();

    @Mixin
    ProgramFlags loading = new ProgramFlags();

    @Option(names = "--json", description = "Print one JSON object a line, one for each program.")
    boolean json;

    /** This command plays nothing, but accepts these flags so that a script can pass the same ones to every command. */
    @Option(
            names = {"--size", "--komi", "--to-move", "--coords", "--max-steps"},
            hidden = true)
    List<String> gameFlags = new ArrayList<>();

    @Override
    public int run(Streams streams) {
        int exitCode = Exit.FINE;
        for (String name : programs) {
            exitCode = Math.max(exitCode, check(name, streams));
        }
        return exitCode;
    }

    private int check(String name, Streams streams) {
        List<Diagnostic> found = List.of();
        UserError failure = null;
        try {
            Program program = Opener.read(name, new ProgramFiles(), loading.settings());
            found = Opener.underStrict(program.warnings(), loading.strict);
            loading.settings().configure(program);
        } catch (ProgramException e) {
            found = Opener.underStrict(e.diagnostics(), loading.strict);
        } catch (UserError e) {
            failure = e;
        }
        int errors = count(found, Severity.ERROR) + (failure == null ? 0 : 1);
        int warnings = count(found, Severity.WARNING);
        if (json) {
            streams.println(CheckJson.of(name, errors, warnings, found, failure).toString());
        } else {
            streams.tellDiagnostics(found);
            if (failure != null) {
                streams.tell(failure);
            } else {
                streams.println(TerminalText.printable(name) + ": " + summary(errors, warnings));
            }
        }
        return errors > 0 ? Exit.BAD_INPUT : Exit.FINE;
    }

    private static String summary(int errors, int warnings) {
        String text = errors == 0 ? tr("ok") : Plural.of(errors, "error");
        return warnings == 0 ? text : text + ", " + Plural.of(warnings, "warning");
    }

    private static int count(List<Diagnostic> diagnostics, Severity severity) {
        return (int)
                diagnostics.stream().filter(each -> each.severity() == severity).count();
    }
}
