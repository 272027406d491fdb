package dolduk.app.cli.command;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.cli.output.Exit;
import dolduk.app.cli.output.Streams;
import dolduk.app.dap.DebugServer;
import dolduk.app.shell.EmbeddedShell;
import dolduk.diagnostic.UserError;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;

@Command(
        name = "dap",
        header = "Debug in an editor, over the Debug Adapter Protocol.",
        footer = {
            "",
            "The editor starts this, and speaks on stdin and stdout. Its launch request names the program, and perhaps"
                    + " input, moves, size, board, options and stopOnEntry.",
            "",
            "Example, as the command in an editor's settings:",
            "  dolduk dap"
        })
final class DapCommand implements Subcommand {
    @Override
    public int run(Streams streams) {
        new DebugServer(streams.in(), streams.rawOut(), DapCommand::openShell, streams::tell)
                .serve(!streams.isLanguageChosen());
        return Exit.FINE;
    }

    private static EmbeddedShell openShell(List<String> arguments, OutputStream text) {
        Streams console = new Streams(InputStream.nullInputStream(), text, text, Streams.Terminals.NONE, Map.of());
        List<String> line = new ArrayList<>(List.of("debug"));
        line.addAll(arguments);
        if (CommandParser.parse(line, console).orElse(null) instanceof DebugCommand debug) {
            return debug.flags.open(debug.programName, debug.inputName, true, console, EmbeddedShell::new);
        }
        throw new UserError(tr("args cannot ask for help"), "");
    }
}
