package dolduk.debug.trigger;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.diagnostic.UserError;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A breakpoint or a watch as the user asked for it, independent of any program. */
public sealed interface TriggerSpec {
    /**
     * Pauses at a location.
     *
     * @param condition the source text of a condition that must hold there, or an empty string
     */
    record Break(Location location, String condition) implements TriggerSpec {
        /** Matches a location and an optional condition, which may be in angle brackets. */
        private static final Pattern FORM = Pattern.compile("(?<place>move(?: +(?<move>\\d{1,9}))?|\\S+?|.+?:\\d+"
                + "|line \\d+(?: of .+?)?|\\S+\\(.*?\\)):?(?: +if\\b *(?:<(?<bracketed>.+)>|(?<bare>.+)))?");

        private static final Pattern LINE = Pattern.compile("(?:(.+):)?(\\d{1,9})");

        /** Reads a breakpoint as a user types it, such as {@code MAST if TURN = 8}. Throws {@link UserError} if it is none. */
        public static Break parse(String text) {
            Break parsed = parseOrNull(text.strip());
            if (parsed == null) {
                throw new UserError(
                        text.endsWith(" if") ? tr("if needs a condition") : tr("break needs a place"),
                        tr("write break LABEL, break LINE or break move N, and then perhaps if CONDITION"));
            }
            return parsed;
        }

        /** Reads a breakpoint, or returns null if the text has another form. */
        public static @Nullable Break parseOrNull(String text) {
            Matcher form = FORM.matcher(text);
            if (!form.matches()) {
                return null;
            }
            String condition = form.group("bracketed") != null ? form.group("bracketed") : form.group("bare");
            if (condition != null && condition.isBlank()) {
                throw new UserError(tr("if needs a condition"), "");
            }
            return new Break(
                    location(form.group("place"), form.group("move")), condition == null ? "" : condition.strip());
        }

        /** Accepts also the forms in which the debugger prints a place: {@code line 9 of grid.rule} and {@code F(3)}. */
        private static Location location(String place, @Nullable String move) {
            if (move != null || place.equals("move")) {
                return new Location.MoveStart(move == null ? null : Integer.valueOf(move));
            }
            Matcher line = LINE.matcher(
                    place.replaceFirst("^line (\\d+) of (.+)", "$2:$1").replaceFirst("^line (\\d+)$", "$1"));
            return line.matches()
                    ? new Location.Line(Objects.requireNonNullElse(line.group(1), ""), Integer.parseInt(line.group(2)))
                    : new Location.Named(place.replaceFirst("(?<=.)\\(.*\\)$", ""));
        }
    }

    /**
     * Pauses after a statement that changes a value.
     *
     * @param expression the source text to watch; the bare name of a register (a pair of lists, one for each colour)
     *     watches both Black's list and White's
     */
    record OnChange(String expression) implements TriggerSpec {}

    /**
     * Pauses after a statement that changes the board. Unlike a watch on the name {@code BOARD}, it works even if the
     * program uses that name for something else.
     */
    record OnBoardChange() implements TriggerSpec {}
}
