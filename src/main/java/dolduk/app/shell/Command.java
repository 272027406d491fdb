package dolduk.app.shell;

import java.util.List;
import java.util.Locale;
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
    PRINT(true),
    LOAD(true),
    RELOAD(false),
    SET(true),
    SAVE(true),
    RESET(false),
    BREAK(true),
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
    UP(false),
    DOWN(false),
    LIST(true),
    TRACE(true),
    HELP(true, "?"),
    QUIT(false, "exit");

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
     * Returns the command that the line starts with, or null if the line is program text. For example, {@code n} is a
     * command, but {@code n + 1} is not.
     */
    static @Nullable Command of(String line) {
        String word = line.strip().split("\\s", 2)[0];
        for (Command command : values()) {
            boolean brief = !word.isEmpty() && word.equals(command.shortName);
            if (word.equals(command.toString())
                    || (brief && (command == HELP || argument(line).matches("\\w*")))) {
                return command;
            }
        }
        return null;
    }

    /** Returns what follows the first word, without a comment. */
    static String argument(String line) {
        String[] parts = line.strip().split("\\s+", 2);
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

    /** Tells whether an empty line on a terminal repeats the command. */
    boolean repeats() {
        return switch (this) {
            case STEP, NEXT, FINISH, JUMP, TURN, CONTINUE, BACK, REWIND -> true;
            default -> false;
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
