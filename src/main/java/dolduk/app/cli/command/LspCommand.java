package dolduk.app.cli.command;

import dolduk.app.cli.output.Exit;
import dolduk.app.cli.output.Streams;
import dolduk.app.cli.output.Version;
import dolduk.app.lsp.LspServer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "lsp",
        header = "Help an editor with programs, over the Language Server Protocol.",
        footer = {
            "",
            "The editor starts this, and speaks on stdin and stdout.",
            "",
            "Example, as the command in an editor's settings:",
            "  dolduk lsp"
        })
final class LspCommand implements Subcommand {
    /** This flag does nothing. It is accepted because some editors add it to the command of every language server. */
    @Option(names = "--stdio", hidden = true)
    boolean stdio;

    @Override
    public int run(Streams streams) {
        boolean shutDown = new LspServer(streams.in(), streams.rawOut(), Version.number(), streams::tell)
                .serve(!streams.isLanguageChosen());
        // The protocol requires exit code 1 if the client leaves without asking for a shutdown.
        return shutDown ? Exit.FINE : Exit.NO;
    }
}
