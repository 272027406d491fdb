package dolduk.app.cli.command;

import dolduk.app.cli.output.Exit;
import dolduk.app.cli.output.Streams;
import dolduk.game.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.OptionSpec;

/** This command writes its own script, because the one that picocli generates turns off completion of file names. */
@Command(
        name = "completion",
        header = "Print a script that makes Tab work in bash and zsh.",
        footer = {"", "Example, for ~/.bashrc or ~/.zshrc:", "  eval \"$(dolduk completion)\""})
final class CompletionCommand implements Subcommand {
    /** The script completes commands, flags and program names. When none of them fits, the shell offers file names. */
    @SuppressWarnings("Untranslated") // A shell script.
    private static final String SCRIPT = """
            if [ -n "${ZSH_VERSION:-}" ]; then
              type compdef >/dev/null || { autoload -U compinit && compinit; }
              autoload -U bashcompinit && bashcompinit
            fi
            _dolduk() {
              local word="${COMP_WORDS[COMP_CWORD]}" words= file
              case "$COMP_CWORD ${COMP_WORDS[1]} ${COMP_WORDS[COMP_CWORD-1]} $word" in
            %s
              esac
              COMPREPLY=($(compgen -W "$words" -- "$word"))
              case "$COMP_CWORD $word" in
                '2 -'*) ;;
                '2 '*)
                  COMPREPLY=($(compgen -W '%s' -- "$word"))
                  [ ${#COMPREPLY[@]} = 0 ] || while IFS= read -r file; do
                    [ -z "$file" ] || COMPREPLY+=("$(printf %%q "$file")")
                  done <<<"$(compgen -f -- "$word")"
                  ;;
              esac
            }
            complete -o default -F _dolduk dolduk ./dolduk""";

    @Override
    public int run(Streams streams) {
        Map<String, CommandLine> commands = CommandParser.commandLine("").getSubcommands();
        List<String> cases = new ArrayList<>();
        cases.add(offer("'1 '*", String.join(" ", commands.keySet()) + " --help --version"));
        for (Map.Entry<String, CommandLine> command : commands.entrySet()) {
            List<String> flags = new ArrayList<>();
            for (OptionSpec option : command.getValue().getCommandSpec().options()) {
                if (option.hidden()) {
                    continue;
                }
                flags.add(option.longestName());
                if (option.completionCandidates() != null) {
                    String values = String.join(" ", option.completionCandidates());
                    String pattern = "*' " + command.getKey() + " " + option.longestName() + " '*";
                    cases.add(offer(pattern, values.toLowerCase(Locale.ROOT)));
                }
            }
            cases.add(offer("*' " + command.getKey() + " '*' -'*", String.join(" ", flags)));
        }
        streams.println(SCRIPT.formatted(String.join("\n", cases), String.join(" ", Program.shipped())));
        return Exit.FINE;
    }

    private static String offer(String pattern, String words) {
        return "    " + pattern + ") words='" + words + "' ;;";
    }
}
