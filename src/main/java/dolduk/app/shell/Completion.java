package dolduk.app.shell;

import dolduk.app.report.MoveText;
import dolduk.debug.step.MoveFailed;
import dolduk.debug.step.View;
import dolduk.diagnostic.UserError;
import dolduk.game.Program;
import dolduk.lang.editor.Vocabulary;
import dolduk.lang.ir.Option;
import dolduk.lang.syntax.Keywords;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the Tab completions of the word before the cursor. */
final class Completion {
    private final Workspace workspace;
    private final Help help;

    Completion(Workspace workspace, Help help) {
        this.workspace = workspace;
        this.help = help;
    }

    static int wordStart(String before) {
        Command command = commandOf(before);
        if ((command != null && command.takesFile()) || command == Command.HELP || command == Command.SET) {
            return before.length() - before.stripLeading().split("\\s+", 2)[1].length();
        }
        if (command != null && command.takesMoves()) {
            return before.lastIndexOf(' ') + 1;
        }
        return Vocabulary.wordStart(before, before.length());
    }

    /** Returns the line's command once a space has been typed after it, and otherwise null. */
    private static @Nullable Command commandOf(String before) {
        return before.stripLeading().split("\\s+", 2).length == 2 ? Command.of(before) : null;
    }

    /** Tells whether a space should be inserted after this completion. */
    static boolean isWhole(String before, String word) {
        return Keywords.ALL.contains(word)
                || (commandOf(before) == null && Command.names().contains(word));
    }

    List<String> of(String before) {
        String word = before.substring(wordStart(before));
        return candidates(before, word).stream()
                .filter(each -> each.startsWith(word))
                .distinct()
                .sorted()
                .toList();
    }

    @SuppressWarnings("Untranslated") // These are shell keywords.
    private List<String> candidates(String before, String word) {
        View view = workspace.view();
        Command command = commandOf(before);
        List<String> all = new ArrayList<>();
        if (command != null && command.takesFile()) {
            all.addAll(files(word));
            all.addAll(command == Command.LOAD ? Program.shipped() : List.of());
        } else if (command == Command.HELP) {
            all.addAll(help.topics());
            all.addAll(view.landmarks().keySet());
            all.addAll(view.names().keySet());
        } else if (command == Command.SET) {
            for (Option option : view.options()) {
                List<String> choices = option.choices().isEmpty() ? List.of("") : option.choices();
                choices.forEach(choice -> all.add(option.name() + "=" + choice));
            }
        } else if (command == Command.TRACE) {
            all.addAll(List.of("on", "goto", "off"));
        } else if (command == Command.INFO) {
            all.addAll(List.of("breakpoints", "registers", "locals"));
        } else if (command != null && command.takesMoves()) {
            all.addAll(command == Command.WHY ? List.of("all", "move") : List.of());
            boolean first = Command.argument(before).equals(word) && (command == Command.WHY || !view.isInTurn());
            all.addAll(first ? legalMoves(word) : words(word));
        } else if ((command != null && command.takesPlace() && !before.contains(" if ")) || command == Command.LIST) {
            all.addAll(view.landmarks().keySet());
            all.addAll(command == Command.LIST ? List.of() : List.of("move"));
            view.sources().stream()
                    .skip(1)
                    .forEach(used -> all.add(used.name() + (command == Command.LIST ? "" : ":")));
        } else if (before.isBlank()) {
            all.addAll(Command.names());
        } else {
            all.addAll(before.strip().equals(word) ? Command.names() : List.of());
            all.addAll(view.names().keySet());
            Vocabulary.KEYWORDS.stream()
                    .filter(keyword -> !Keywords.EQUIPMENT.contains(keyword))
                    .forEach(all::add);
            all.addAll(Vocabulary.BUILT_INS);
        }
        return all;
    }

    /**
     * Returns the legal moves, each cut off after the part that is being typed. The move {@code E7-E8-queen} has three
     * parts.
     */
    private List<String> legalMoves(String typed) {
        try {
            return MoveText.points(
                            workspace.debugger().legal(), workspace.view().setup())
                    .stream()
                    .map(move -> {
                        int end = move.indexOf('-', typed.length());
                        return end < 0 ? move : move.substring(0, end + 1);
                    })
                    .toList();
        } catch (UserError | MoveFailed unknown) {
            return words(typed);
        }
    }

    /**
     * Returns the words that the program accepts in a move, including {@code pass}, each prefixed by the parts of the
     * move that are already typed. They are offered when the legal moves are not known.
     */
    private List<String> words(String typed) {
        String parts = typed.substring(0, typed.lastIndexOf('-') + 1);
        return Stream.concat(workspace.view().words().stream(), Stream.of("pass"))
                .map(word -> parts + word)
                .toList();
    }

    private static List<String> files(String word) {
        String folder = word.substring(0, word.lastIndexOf('/') + 1);
        try (Stream<Path> files = Files.list(Path.of(Workspace.withHome(folder)))) {
            return files.map(file -> file.getFileName() + (Files.isDirectory(file) ? "/" : ""))
                    .filter(name -> !name.startsWith(".") || word.startsWith(folder + "."))
                    .map(name -> folder + name)
                    .toList();
        } catch (IOException | InvalidPathException unreadable) {
            return List.of();
        }
    }
}
