package dolduk.app.cli.output;

import static dolduk.diagnostic.text.Messages.tr;
import static dolduk.diagnostic.text.Messages.trn;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.OverwrittenOptionException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.TypeConversionException;

/** This class rebuilds picocli's error messages from their types and values, since picocli has them only in English. */
public final class UsageErrors {
    private UsageErrors() {}

    /** Says what is wrong with the command line {@code words}, which picocli has refused. */
    public static String message(ParameterException e, List<String> words) {
        if (e instanceof MissingParameterException missing) {
            ArgSpec first = missing.getMissing().get(0);
            return first instanceof OptionSpec option ? missingValue(option, words) : missingArguments(first);
        } else if (e instanceof OverwrittenOptionException twice
                && twice.getOverwritten() instanceof OptionSpec option) {
            String label = option.arity().max() > 0 ? " (" + option.paramLabel() + ")" : "";
            return tr("option '{0}'{1} should be specified only once", option.longestName(), label);
        } else if (e.getArgSpec() instanceof OptionSpec option
                && e.getCause() instanceof TypeConversionException cause) {
            return tr("invalid value for option '{0}': {1}", option.longestName(), fault(option, e.getValue(), cause));
        }
        String message = String.valueOf(e.getMessage());
        return message.substring(0, 1).toLowerCase(Locale.ROOT) + message.substring(1);
    }

    /** Lists the missing arguments. Picocli names only the first, but the required ones after it are missing too. */
    private static String missingArguments(ArgSpec first) {
        List<PositionalParamSpec> absent = first.command().positionalParameters().stream()
                .dropWhile(argument -> !argument.equals(first))
                .filter(argument -> argument.arity().min() > 0)
                .toList();
        return trn(
                absent.size(),
                "missing required parameter: {0}",
                "missing required parameters: {0}",
                absent.stream()
                        .map(argument -> "'" + argument.paramLabel() + "'")
                        .collect(joining(", ")));
    }

    private static String missingValue(OptionSpec option, List<String> words) {
        String flag = option.longestName();
        String found = flagInPlaceOfValue(option, words);
        if (found != null) {
            return tr("expected parameter for option '{0}' but found '{1}'", flag, found);
        }
        return option.arity().max() > 1
                ? tr("missing required parameter for option '{0}' at index 0 ({1})", flag, option.paramLabel())
                : tr("missing required parameter for option '{0}' ({1})", flag, option.paramLabel());
    }

    /** Returns the flag that stands where the option's value should be, or null if the line ends there. */
    private static @Nullable String flagInPlaceOfValue(OptionSpec option, List<String> words) {
        for (int i = 0; i < words.size(); i++) {
            String[] parts = words.get(i).split("=", 2);
            String value = parts.length == 2 ? parts[1] : i + 1 < words.size() ? words.get(i + 1) : "";
            if (List.of(option.names()).contains(parts[0]) && value.startsWith("-") && value.length() > 1) {
                return value;
            }
        }
        return null;
    }

    /** Says why the value is invalid. The messages of Dolduk's own converters are already translated. */
    private static String fault(OptionSpec option, String value, TypeConversionException cause) {
        Class<?> type = option.converters().length > 0 ? Object.class : option.type();
        if (type == int.class || type == Integer.class) {
            return tr("'{0}' is not an int", value);
        } else if (type == long.class || type == Long.class) {
            return tr("'{0}' is not a long", value);
        }
        return type == boolean.class ? tr("'{0}' is not a boolean", value) : String.valueOf(cause.getMessage());
    }
}
