package dolduk.app.cli.output;

import static dolduk.diagnostic.text.Messages.tr;
import static dolduk.diagnostic.text.Messages.trMarked;

import dolduk.diagnostic.TextStyle;
import dolduk.diagnostic.WordList;
import dolduk.game.Program;
import dolduk.record.read.Format;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.UsageMessageSpec;

/**
 * This class renders {@code --help} in the current language. Each string in a command's annotations is translated,
 * unless it is indented like an example. The placeholders <code>{programs}</code>, <code>{anyProgram}</code> and
 * <code>{formats}</code> are replaced by lists of the shipped programs and of the file formats.
 */
public final class Usage extends Help {
    /** A group names the commands that the help lists under one heading. */
    public record Group(String heading, List<String> commands) {}

    private final List<Group> groups;

    private Usage(CommandSpec command, ColorScheme colours, List<Group> groups) {
        super(command, colours);
        this.groups = groups;
    }

    /** Returns the command's help. It translates picocli's model in place, so the model must not be used again. */
    public static String of(CommandLine line, List<Group> groups, TextStyle style) {
        translate(line.getCommandSpec().usageMessage());
        for (CommandLine command : line.getSubcommands().values()) {
            translate(command.getCommandSpec().usageMessage());
        }
        return line.setHelpFactory((command, colours) -> new Usage(command, colours, groups))
                .getUsageMessage(style == TextStyle.ANSI ? Ansi.ON : Ansi.OFF)
                .replace("\r\n", "\n")
                .stripTrailing();
    }

    /** Returns the English messages in a command's own help, each of which needs a translation. */
    public static List<String> messages(CommandSpec command) {
        UsageMessageSpec usage = command.usageMessage();
        List<String[]> texts = new ArrayList<>(List.of(usage.header(), usage.description(), usage.footer()));
        for (ArgSpec argument : command.args()) {
            texts.add(argument.description());
        }
        return texts.stream().flatMap(Arrays::stream).filter(Usage::isMessage).toList();
    }

    private static boolean isMessage(String text) {
        return !text.isEmpty() && !text.startsWith(" ");
    }

    private static void translate(UsageMessageSpec usage) {
        usage.header(worded(usage.header()))
                .description(worded(usage.description()))
                .footer(worded(usage.footer()))
                .synopsisHeading(tr("Usage:") + " ")
                .commandListHeading("");
    }

    private static String[] worded(String[] lines) {
        return Arrays.stream(lines)
                .map(line -> (isMessage(line) ? trMarked(line) : line)
                        .replace("{programs}", String.join(", ", Program.shipped()))
                        .replace("{anyProgram}", WordList.or(Program.shipped()))
                        .replace("{formats}", WordList.or(Format.names())))
                .toArray(String[]::new);
    }

    @Override
    public IOptionRenderer createDefaultOptionRenderer() {
        IOptionRenderer plain = super.createDefaultOptionRenderer();
        return (option, labels, colours) -> plain.render(
                option.toBuilder().description(worded(option.description())).build(), labels, colours);
    }

    @Override
    public IParameterRenderer createDefaultParameterRenderer() {
        IParameterRenderer plain = super.createDefaultParameterRenderer();
        return (parameter, labels, colours) -> plain.render(
                parameter.toBuilder()
                        .description(worded(parameter.description()))
                        .build(),
                labels,
                colours);
    }

    @Override
    public String commandList() {
        Map<String, Help> commands = subcommands();
        if (commands.isEmpty()) {
            return "";
        }
        StringBuilder text = new StringBuilder();
        for (Group group : groups) {
            text.append('\n').append(group.heading()).append('\n');
            for (String name : group.commands()) {
                Help command = commands.get(name);
                text.append(command == null ? "" : row(name, command));
            }
        }
        return text.toString();
    }

    private String row(String name, Help command) {
        TextTable table = TextTable.forColumns(
                colorScheme(),
                new Column(14, 2, Column.Overflow.SPAN),
                new Column(commandSpec().usageMessage().width() - 14, 0, Column.Overflow.WRAP));
        table.addRowValues(
                colorScheme().commandText(name),
                colorScheme().text(command.commandSpec().usageMessage().header()[0]));
        return table.toString();
    }
}
