package dolduk.app.cli.command;

import static dolduk.diagnostic.text.Messages.marktr;
import static dolduk.diagnostic.text.Messages.tr;
import static dolduk.diagnostic.text.Messages.trMarked;

import dolduk.app.cli.output.Streams;
import dolduk.app.cli.output.Usage;
import dolduk.app.cli.output.UsageErrors;
import dolduk.app.cli.output.Version;
import dolduk.diagnostic.Spelling;
import dolduk.diagnostic.TextStyle;
import dolduk.diagnostic.UserError;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** This parser turns the arguments into a {@link Subcommand}, and answers {@code --help} and {@code --version}. */
@Command(
        name = "dolduk",
        synopsisSubcommandLabel = "COMMAND",
        description = "A language for the rules of two-player board games.",
        footer = {
            "",
            "A PROGRAM is a file, or the name of one that comes with Dolduk: {anyProgram}."
                    + " 'dolduk COMMAND --help' tells more.",
            "",
            "Examples:",
            "  dolduk run go game.sgf",
            "  dolduk run tictactoe --moves \"B2 A1\" --legal",
            "",
            "Exit codes: 0 fine; 1 the answer is no; 2 bad usage, program or input; 3 a run-time error or a limit."
        })
public final class CommandParser {
    /** The help lists the commands in groups, one for each of these purposes. */
    private enum Purpose {
        PLAY(
                marktr("Play and referee:"),
                List.of(
                        RunCommand.class,
                        BestCommand.class,
                        MatchCommand.class,
                        GtpCommand.class,
                        PlaygroundCommand.class)),
        WRITE(marktr("Write rules:"), List.of(CheckCommand.class, TestCommand.class, FmtCommand.class)),
        EXPLAIN(marktr("See why:"), List.of(ReplCommand.class, DebugCommand.class, ShrinkCommand.class)),
        ASK(
                marktr("Find out what a rule allows:"),
                List.of(
                        PlayoutCommand.class,
                        CountCommand.class,
                        CycleCommand.class,
                        SolveCommand.class,
                        FindCommand.class,
                        DiffCommand.class)),
        SET_UP(
                marktr("Set up an editor or a terminal:"),
                List.of(LspCommand.class, DapCommand.class, CompletionCommand.class));

        private final String heading;

        @SuppressWarnings("ImmutableEnumChecker") // List.of
        private final List<Class<? extends Subcommand>> commands;

        Purpose(String heading, List<Class<? extends Subcommand>> commands) {
            this.heading = heading;
            this.commands = commands;
        }
    }

    private static final List<Class<? extends Subcommand>> COMMANDS = Arrays.stream(Purpose.values())
            .flatMap(purpose -> purpose.commands.stream())
            .toList();

    /**
     * {@code LanguageChoice} has already consumed this flag. It is declared here only for the help and for completion.
     */
    @Option(
            names = "--lang",
            paramLabel = "ko|en",
            scope = ScopeType.INHERIT,
            order = Integer.MAX_VALUE - 1,
            description = "The language of messages. Default: the locale's.")
    String language = "";

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            order = Integer.MAX_VALUE,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    /** Returns the command to run, or empty if the arguments asked for help or the version, which it then prints. */
    public static Optional<Subcommand> parse(List<String> arguments, Streams streams) {
        List<String> words = new ArrayList<>(arguments);
        if (!words.isEmpty() && words.get(0).equals("help")) {
            words.remove(0);
            words.add("--help");
        }
        CommandLine line = Collections.disjoint(words, names()) ? outline() : commandLine(words.get(0));
        ParseResult result;
        try {
            result = line.parseArgs(words.toArray(new String[0]));
        } catch (ParameterException e) {
            throw explained(e, words);
        }
        ParseResult chosen = result.hasSubcommand() ? result.subcommand() : result;
        if (result.isVersionHelpRequested()) {
            String number = Version.number();
            streams.println("dolduk " + (number == null ? tr("(not from a jar)") : number));
        } else if (result.isUsageHelpRequested() || chosen.isUsageHelpRequested()) {
            streams.println(usage(chosen.commandSpec().commandLine(), streams.outStyle()));
        } else if (chosen.commandSpec().userObject() instanceof Subcommand command) {
            return Optional.of(command);
        } else {
            streams.tell(usage(line, streams.errStyle()) + "\n");
            throw new UserError(tr("name a command"), "");
        }
        return Optional.empty();
    }

    /**
     * Builds picocli's model of only the named command, which saves start-up time. If the name is unknown, it builds
     * the model of every command.
     */
    public static CommandLine commandLine(String command) {
        CommandLine line = new CommandLine(new CommandParser());
        boolean known = names().contains(command);
        for (Class<? extends Subcommand> type : COMMANDS) {
            if (!known || name(type).equals(command)) {
                line.addSubcommand(type);
            }
        }
        return configured(line);
    }

    /** Builds a model in which each command has only its name and header, which is enough to list the commands. */
    private static CommandLine outline() {
        CommandLine line = new CommandLine(new CommandParser());
        for (Class<? extends Subcommand> type : COMMANDS) {
            CommandSpec command = CommandSpec.create();
            command.usageMessage().header(type.getAnnotation(Command.class).header());
            line.addSubcommand(name(type), command);
        }
        return configured(line);
    }

    private static CommandLine configured(CommandLine line) {
        for (CommandLine each : line.getSubcommands().values()) {
            each.getCommandSpec().usageMessage().sortOptions(false).abbreviateSynopsis(true);
        }
        return line.setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(false)
                .setUsageHelpLongOptionsMaxWidth(24)
                .setUsageHelpWidth(100);
    }

    private static List<String> names() {
        List<String> names = new ArrayList<>();
        for (Class<? extends Subcommand> type : COMMANDS) {
            names.add(name(type));
        }
        return names;
    }

    private static String name(Class<? extends Subcommand> type) {
        return type.getAnnotation(Command.class).name();
    }

    private static String usage(CommandLine line, TextStyle style) {
        List<Usage.Group> groups = new ArrayList<>();
        for (Purpose purpose : Purpose.values()) {
            groups.add(new Usage.Group(
                    trMarked(purpose.heading),
                    purpose.commands.stream().map(CommandParser::name).toList()));
        }
        return Usage.of(line, groups, style);
    }

    private static UserError explained(ParameterException e, List<String> words) {
        CommandLine line = e.getCommandLine();
        String help = tr("see '{0} --help'", line.getCommandSpec().qualifiedName());
        if (e instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            String word = unmatched.getUnmatched().get(0);
            if (unmatched.isUnknownOption()) {
                String flag = word.split("=", -1)[0];
                return new UserError(
                        tr("there is no option {0}", flag),
                        Spelling.suggest(
                                flag, line.getCommandSpec().optionsMap().keySet(), help));
            }
            return line.getParent() == null
                    ? new UserError(tr("there is no command '{0}'", word), Spelling.suggest(word, names(), help))
                    : new UserError(tr("'{0}' is one argument too many", word), help);
        }
        return new UserError(UsageErrors.message(e, words), help);
    }
}
