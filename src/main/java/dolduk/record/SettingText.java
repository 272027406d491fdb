package dolduk.record;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Colour;
import dolduk.diagnostic.Numerals;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.UserError;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Parses the values, such as a komi or a side, that can be given both in command-line flags and in {@code .test} files.
 * Each method throws {@link UserError} if the text is not a valid value.
 */
public final class SettingText {
    private SettingText() {}

    public static double komi(String text) {
        Double komi = Numerals.decimal(text);
        if (komi == null) {
            throw expected(text, tr("a number such as 6.5"));
        }
        return komi;
    }

    public static Colour side(String text) {
        Colour colour = Colour.parse(text);
        return colour != null ? colour : oneOf(Colour.values(), text);
    }

    /** Returns the constant that the text names, in any case and with hyphens for underscores. */
    public static <E extends Enum<E>> E oneOf(E[] choices, String text) {
        List<String> names = new ArrayList<>();
        for (E choice : choices) {
            String name = choice.name().toLowerCase(Locale.ROOT).replace('_', '-');
            if (name.equalsIgnoreCase(text)) {
                return choice;
            }
            names.add(name);
        }
        throw expected(text, tr("one of {0}", String.join(", ", names)));
    }

    private static UserError expected(String text, String what) {
        return new UserError(tr("'{0}' is not {1}", text, what), "");
    }

    public static int handicap(String text) {
        int stones = RecordText.number(text.strip());
        if (stones < 0) {
            throw new UserError(tr("{0} is not a number of handicap stones", Problem.quote(text)), "");
        }
        return stones;
    }
}
