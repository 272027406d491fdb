package dolduk.app.shell;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.diagnostic.Spelling;
import dolduk.diagnostic.UserError;
import dolduk.lang.editor.Vocabulary;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Recognises an entry that the language rejected because it was meant as a command. */
final class UnknownCommand {
    private UnknownCommand() {}

    /**
     * Returns the error to show in place of the language's, if the entry starts with a word that may be meant as a
     * command.
     *
     * @param names the names that the program defines
     */
    static Optional<UserError> in(String entry, Set<String> names) {
        String word = Command.firstWord(entry);
        boolean ofLanguage = Vocabulary.KEYWORDS.contains(word) || Vocabulary.BUILT_INS.contains(word);
        if (names.contains(word) || (ofLanguage && !Command.argument(entry).isEmpty())) {
            return Optional.empty();
        }
        return GdbWords.advice(word)
                .or(() -> word.matches("[a-z]{3,}") && !ofLanguage ? Optional.of(guess(word, names)) : Optional.empty())
                .map(hint -> new UserError(tr("no command or variable is named {0}", word), hint));
    }

    /** Suggests a command that starts with the word, or else any known word that is spelt nearly the same. */
    private static String guess(String word, Set<String> names) {
        List<String> known = new ArrayList<>(Command.names());
        known.addAll(Vocabulary.KEYWORDS);
        known.addAll(names);
        return Command.names().stream()
                .filter(command -> command.startsWith(word) && !command.equals(word))
                .findFirst()
                .map(command -> tr("did you mean {0}?", command))
                .orElseGet(() -> Spelling.suggest(word, known, tr("help lists the commands")));
    }
}
