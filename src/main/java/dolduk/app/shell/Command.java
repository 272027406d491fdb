package dolduk.app.shell;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The shell's commands. Each is described in {@code help.txt}. */
enum Command {
    PLAY(true),
    UNDO(false),
    AGREE(true),
    LEGAL(false),
    WHY(true),
    BEST(true),
    SOLVE(true),
    OPEN(true),
    BOARD(true),
    REGS(false),
    PRINT(true, "p"),
    LOAD(true),
    RELOAD(false),
    SET(true),
    SAVE(true),
    RESET(false),
    BREAK(true, "b"),
    WATCH(true),
    BREAKS(false),
    CLEAR(true),
    STEP(true, "s"),
    NEXT(true, "n"),
    FINISH(false),
    JUMP(true),
    TURN(true),
    CONTINUE(false, "c"),
    BACK(true),
    REWIND(false),
    WHERE(false, "bt"),
    UP(true),
    DOWN(true),
    LIST(true),
    TRACE(true),
    HELP(true, "?"),
    QUIT(false, "exit"),
    TBREAK(true),
    DELETE(true),
    DISABLE(true),
    ENABLE(true),
    INFO(true),
    UNTIL(true),
    RUN(false),
    FRAME(true),
    HISTORY(true),
    SOURCE(true);

    /**
     * A line that starts with one of these commands is treated as program text if it is valid as such, so that a
     * program may use these names for itself.
     */
    private static final Set<Command> YIELDING = EnumSet.range(TBREAK, SOURCE);

    /** Matches what follows a line's first word if it starts with an operator, as in {@code n + 1}. */
    private static final Pattern OPERATION = Pattern.compile(
            "[+*%=≠<>≤≥!&⊆⊄⊈∈∉∪∩∖:].*|([-/]|\\.\\.|in|of|[Aa]nd|[Oo]r|union|inter|minus)(\\s.*)?", Pattern.DOTALL);

    /** Matches {@code NAME?} and {@code NAME??}. */
    private static final Pattern QUESTION = Pattern.compile("[^\\s#\"?]+\\?\\??");

    private final boolean takesArgument;
    private final String shortName;

    Command(boolean takesArgument) {
        this(takesArgument, "");
    }

    Command(boolean takesArgument, String shortName) {
        this.takesArgument = takesArgument;
        this.shortName = shortName;
    }

    /**
     * Returns the command that the line invokes, or null if the line is program text.
     *
     * @param isValid tells whether a line is valid program text where the program stands; {@code b} is, if a variable has
     * that name
     */
    static @Nullable Command of(String line, Predicate<String> isValid) {
        Command command = of(line);
        boolean yields = command != null && command.yieldsAs(firstWord(line));
        return yields && isValid.test(line) ? null : command;
    }

    /**
     * Returns the command that the line looks like, or null if it cannot be one. For example, {@code n} is a command, but
     * {@code n + 1} is not.
     */
    static @Nullable Command of(String line) {
        if (QUESTION.matcher(line.strip()).matches()) {
            return HELP;
        }
        String word = firstWord(line);
        for (Command command : values()) {
            if (word.equals(command.toString())
                    || (!word.isEmpty() && word.equals(command.shortName))
                    || command == GdbWords.synonym(word)) {
                return command.fits(word, argument(line)) ? command : null;
            }
        }
        return null;
    }

    private boolean fits(String word, String argument) {
        if (this == DELETE) {
            return argument.matches("(breakpoints)?[\\d ]*");
        } else if (yieldsAs(word)) {
            return !OPERATION.matcher(argument).matches();
        }
        return !word.equals(shortName) || this == HELP || argument.matches("\\w*");
    }

    private boolean yieldsAs(String word) {
        return YIELDING.contains(this)
                || this == GdbWords.synonym(word)
                || ((this == BREAK || this == PRINT) && word.equals(shortName));
    }

    static String firstWord(String line) {
        return line.strip().split("\\s", 2)[0];
    }

    /** Returns what follows the first word, without a comment. For {@code NAME?}, it returns all but the last question mark. */
    static String argument(String line) {
        String text = line.strip();
        if (QUESTION.matcher(text).matches()) {
            return text.substring(0, text.length() - 1);
        }
        // The shell prints a frame's number as #2, so in "frame #2" the # does not start a comment.
        String[] parts = text.replaceFirst("^frame\\s+#(?=\\d)", "frame ").split("\\s+", 2);
        return parts.length < 2
                ? ""
                : parts[1].replaceFirst("(^|\\s)#[^\"]*$", "").strip();
    }

    static List<String> names() {
        return List.of(values()).stream().map(Command::toString).toList();
    }

    boolean takesArgument() {
        return takesArgument;
    }

    boolean takesMoves() {
        return this == PLAY || this == STEP || this == WHY;
    }

    boolean takesFile() {
        return this == LOAD || this == SAVE || this == SOURCE;
    }

    /** Tells whether the argument can be the place of a breakpoint. */
    boolean takesPlace() {
        return switch (this) {
            case BREAK, TBREAK, UNTIL, CLEAR, DISABLE, ENABLE -> true;
            default -> false;
        };
    }

    /** Tells whether an empty line on a terminal repeats the command. */
    boolean repeats() {
        return switch (this) {
            case STEP, NEXT, UNTIL, FINISH, JUMP, TURN, CONTINUE, BACK, REWIND -> true;
            default -> false;
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
