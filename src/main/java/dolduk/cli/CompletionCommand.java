package dolduk.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(
        name = "completion",
        header = "Print a script that makes Tab complete commands and options in bash and zsh.",
        footer = {"", "Example, for ~/.bashrc or ~/.zshrc:", "  source <(dolduk completion)"})
final class CompletionCommand implements Subcommand {
    @Override
    public int run(Streams streams) {
        streams.println(AutoComplete.bash("dolduk", CommandParser.commandLine("")));
        return Exit.FINE;
    }
}
