package dolduk.debug.value;

import dolduk.board.Bits;
import dolduk.lang.ir.Binder;
import dolduk.lang.ir.Variable;
import dolduk.runtime.engine.Inspector;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A variable with its value. It may be a search letter, which is a condition's loop variable.
 *
 * @param member if the variable loops over a list of sets or positions, the current element of that list; otherwise
 *     null
 */
public record Binding(
        Variable variable, Object value, @Nullable Object member) {
    public static List<Binding> ofVariables(List<Variable> variables, Inspector inspector, int frame) {
        return variables.stream()
                .map(variable -> new Binding(variable, inspector.value(variable, frame), null))
                .toList();
    }

    public static List<Binding> ofLetters(List<Binder> letters, Inspector inspector, int frame) {
        List<Binding> bindings = new ArrayList<>(letters.size());
        for (Binder binder : letters) {
            Variable letter = binder.letter();
            Object member = binder.domain().type().isFamily() ? inspector.member(letter, frame) : null;
            bindings.add(new Binding(letter, inspector.value(letter, frame), member));
        }
        return bindings;
    }

    /** Whether the value is the one that variables of its type start with: 0, false, no points or no text. */
    public boolean hasInitialValue() {
        return value instanceof long[] set
                ? Bits.isEmpty(set)
                : value.equals(0L) || value.equals(false) || value.equals("");
    }
}
