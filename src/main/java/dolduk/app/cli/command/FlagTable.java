package dolduk.app.cli.command;

import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.Range;

/**
 * Writes out picocli's model of each command, for {@link QuickParser}. The build runs it, and the jar carries the tables. A table's
 * first line is the command's class. Each other line has, with spaces between:
 *
 * <ol>
 *   <li>a flag's name, an argument's index, or as in {@code 1..} the first index of several;
 *   <li>the fields that lead from the command to the value, with dots between;
 *   <li>the class of its converter, else its type;
 *   <li>whether it is required.
 * </ol>
 *
 * A flag of a kind that the table cannot describe is left out, and so to picocli.
 */
public final class FlagTable {
    private FlagTable() {}

    /** Takes the folder of compiled classes. */
    public static void main(String[] arguments) throws IOException {
        Path folder = Path.of(arguments[0], FlagTable.class.getPackageName().split("\\.", -1));
        for (String command : CommandParser.commandLine("").getSubcommands().keySet()) {
            Files.writeString(folder.resolve(command + QuickParser.TABLE_ENDING), of(command));
        }
    }

    /** Empty if every use of the command needs picocli. */
    static String of(String command) {
        CommandSpec spec = Objects.requireNonNull(
                        CommandParser.commandLine(command).getSubcommands().get(command))
                .getCommandSpec();
        Map<Object, String> paths = new HashMap<>();
        addPaths(spec.userObject().getClass(), "", paths);
        StringBuilder table = new StringBuilder(spec.userObject().getClass().getName() + "\n");
        boolean complete = spec.argGroups().isEmpty() && spec.specElements().isEmpty();
        for (ArgSpec arg : spec.args()) {
            String path = paths.get(arg.userObject());
            List<String> keys = path == null || !arg.splitRegex().isEmpty() ? List.of() : keys(arg);
            complete &= arg.defaultValue() == null && !(keys.isEmpty() && (arg.required() || arg.isPositional()));
            Class<?> reader = arg.converters().length > 0 ? arg.converters()[0].getClass() : arg.auxiliaryTypes()[0];
            for (String key : keys) {
                table.append(String.join(" ", key, path, reader.getName(), arg.required() + "\n"));
            }
        }
        return complete ? table.toString() : "";
    }

    private static void addPaths(Class<?> type, String prefix, Map<Object, String> paths) {
        for (Field field : type.getDeclaredFields()) {
            paths.put(field, prefix + field.getName());
            if (field.isAnnotationPresent(Mixin.class)) {
                addPaths(field.getType(), prefix + field.getName() + ".", paths);
            }
        }
    }

    private static List<String> keys(ArgSpec arg) {
        Range arity = arg.arity();
        if (arg.isMultiValue() && arg.type() != List.class) {
            return List.of();
        } else if (arg instanceof OptionSpec option) {
            int values = arg.type() == boolean.class ? 0 : 1;
            boolean plain =
                    arity.min() == values && arity.max() == values && !option.negatable() && !option.usageHelp();
            return plain ? List.of(option.names()) : List.of();
        }
        Range index = ((PositionalParamSpec) arg).index();
        if (arg.isMultiValue()) {
            return index.isVariable() && arity.min() <= 1 ? List.of(index.min() + "..") : List.of();
        }
        return index.min() == index.max() ? List.of(String.valueOf(index.min())) : List.of();
    }
}
