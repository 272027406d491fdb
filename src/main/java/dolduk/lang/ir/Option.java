package dolduk.lang.ir;

import static dolduk.diagnostic.text.Messages.tr;
import static dolduk.diagnostic.text.Messages.trc;

import dolduk.diagnostic.Span;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A constant that a program declares with {@code option} and that the user may set. An option that is a choice among
 * names, such as {@code KO = simple | positional}, has the type {@link Type#TEXT}.
 */
public final class Option extends Symbol {
    private final Term defaultValue;
    private final boolean given;
    /** Maps the spelling of each choice to its value, in declaration order. */
    private final Map<String, Term> choices = new LinkedHashMap<>();

    public Option(String name, Span span, List<Term> values, boolean choice, boolean given) {
        super(name, span, values.get(0).type());
        this.given = given;
        this.defaultValue = values.get(0);
        for (Term value : choice ? values : List.<Term>of()) {
            choices.put(spell(value), value);
        }
    }

    /**
     * Tells whether this is the program's {@code given option}, which takes its value from the rule set that a game
     * record names, such as "japanese".
     */
    public boolean isGiven() {
        return given;
    }

    /** Returns the declared default, which a {@link Preset} may replace. */
    public Term defaultValue() {
        return defaultValue;
    }

    /** Returns the choices as the user writes them, or an empty list if any value of the option's type is allowed. */
    public List<String> choices() {
        return List.copyOf(choices.keySet());
    }

    public boolean hasChoice(String text) {
        return choices.containsKey(text);
    }

    /** Converts the user's text to a constant, or returns empty if the option cannot take that value. */
    public Optional<Term> parse(String text) {
        if (!choices.isEmpty()) {
            return Optional.ofNullable(choices.get(text));
        }
        if (type() == Type.TEXT) {
            return Optional.of(Term.text(span(), text));
        }
        if (type() == Type.TRUTH) {
            boolean valid = text.equals("true") || text.equals("false");
            return valid ? Optional.of(Term.truth(span(), text.equals("true"))) : Optional.empty();
        }
        try {
            return Optional.of(Term.number(span(), Long.parseLong(text)));
        } catch (NumberFormatException notANumber) {
            return Optional.empty();
        }
    }

    /** Returns the message for a text that {@link #parse} rejects. */
    public String whyNot(String text) {
        String wanted = choices.isEmpty()
                ? type().toString()
                : trc("an option's choices", "one of {0}", String.join(", ", choices()));
        return tr("the option {0} is {1}, not {2}", name(), wanted, text);
    }

    public static String spell(Term constant) {
        return switch (constant.type()) {
            case TEXT -> constant.text();
            case TRUTH -> String.valueOf(constant.value() != 0);
            default -> String.valueOf(constant.value());
        };
    }
}
