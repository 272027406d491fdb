package dolduk.lang.ir;

import dolduk.diagnostic.Span;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A constant that the user may set. A choice among words is text. */
public final class Option extends Symbol {
    private final Term defaultValue;
    /** By their spellings, in order. */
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

    /** The values to choose from, as the user writes them; empty if any value of the type will do. */
    public List<String> choices() {
        return List.copyOf(choices.keySet());
    }

    public boolean hasChoice(String text) {
        return choices.containsKey(text);
    }

    /** The constant that the user means by this text, if the option can take it. */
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
