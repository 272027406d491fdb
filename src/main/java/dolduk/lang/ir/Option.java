package dolduk.lang.ir;

import dolduk.diagnostic.Span;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A constant that a program declares with {@code option} and that the user may set. Words to choose from have the type
 * text.
 */
public final class Option extends Symbol {
    private final Term defaultValue;
    /** Maps the spelling of each choice to its value, in declaration order. */
    private final Map<String, Term> choices = new LinkedHashMap<>();

    public Option(String name, Span span, List<Term> values, boolean choice) {
        super(name, span, values.get(0).type());
        this.defaultValue = values.get(0);
        for (Term value : choice ? values : List.<Term>of()) {
            choices.put(spell(value), value);
        }
    }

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

    public static String spell(Term constant) {
        return switch (constant.type()) {
            case TEXT -> constant.text();
            case TRUTH -> String.valueOf(constant.value() != 0);
            default -> String.valueOf(constant.value());
        };
    }
}
