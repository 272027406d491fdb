package dolduk.search.play;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.diagnostic.UserError;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** This class splits an engine's command line at spaces. Quotes keep a word together, and no shell is involved. */
final class CommandWords {
    private static final Pattern WORD = Pattern.compile("\\G\\s*((?:\"[^\"]*\"|'[^']*'|[^\\s\"']++)++)");
    private static final Pattern QUOTED = Pattern.compile("\"([^\"]*)\"|'([^']*)'");

    private CommandWords() {}

    /** Returns the words of the command, or throws a {@link UserError} if a quote is left open. */
    static List<String> of(String command) {
        List<String> words = new ArrayList<>();
        int end = 0;
        for (Matcher word = WORD.matcher(command); word.find(); end = word.end()) {
            words.add(QUOTED.matcher(word.group(1)).replaceAll("$1$2"));
        }
        if (words.isEmpty() || !command.substring(end).isBlank()) {
            throw new UserError(tr("a quote is not closed in the engine's command: {0}", command), "");
        }
        return words;
    }
}
