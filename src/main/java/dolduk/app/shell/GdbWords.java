package dolduk.app.shell;

import static dolduk.diagnostic.text.Messages.tr;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Relates the words that users of gdb and IPython type by habit to the shell's commands. */
final class GdbWords {
    private GdbWords() {}

    /** Returns the command that does the same as the word, or null if none does. */
    static @Nullable Command synonym(String word) {
        return switch (word) {
            case "r" -> Command.RUN;
            case "cont" -> Command.CONTINUE;
            case "fin" -> Command.FINISH;
            case "u", "advance" -> Command.UNTIL;
            case "rs", "reverse-step" -> Command.BACK;
            case "rc", "reverse-continue" -> Command.REWIND;
            case "br" -> Command.BREAK;
            case "tb" -> Command.TBREAK;
            case "wa" -> Command.WATCH;
            case "d", "del" -> Command.DELETE;
            case "dis" -> Command.DISABLE;
            case "en" -> Command.ENABLE;
            case "i" -> Command.INFO;
            case "f" -> Command.FRAME;
            case "backtrace" -> Command.WHERE;
            case "l" -> Command.LIST;
            case "h" -> Command.HELP;
            case "%history", "%hist" -> Command.HISTORY;
            default -> null;
        };
    }

    /**
     * Says what to type instead of a word for which the shell has no command. The result is empty if the word is not
     * one of the known words of gdb or IPython.
     */
    static Optional<String> advice(String word) {
        if (word.matches("(p|print)/\\w+")) {
            return Optional.of(tr("print takes no format; write print EXPR"));
        }
        return Optional.ofNullable(
                switch (word.replaceFirst("^%", "")) {
                    case "cond", "condition" ->
                        tr("delete the breakpoint, and set it again with break PLACE if CONDITION");
                    case "ignore" -> tr("give the breakpoint a condition, as in break PLACE if TURN > 5");
                    case "ptype", "whatis", "pinfo" -> tr("NAME? shows a declaration, and print NAME a value");
                    case "start", "starti" -> nearest(Command.RESET);
                    case "si", "stepi" -> nearest(Command.STEP);
                    case "ni", "nexti" -> nearest(Command.NEXT);
                    case "rn", "reverse-next", "reverse-finish", "record" -> nearest(Command.BACK);
                    case "rwatch", "awatch" -> nearest(Command.WATCH);
                    case "who", "whos" -> nearest(Command.REGS);
                    case "disas", "disassemble" -> nearest(Command.LIST);
                    case "file" -> nearest(Command.LOAD);
                    case "kill", "detach" -> nearest(Command.QUIT);
                    default -> word.matches("%[a-z]+") ? tr("no command starts with %; help lists the commands") : null;
                });
    }

    private static String nearest(Command command) {
        return tr("the nearest command is {0}; help {0} says what it does", command);
    }
}
