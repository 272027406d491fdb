package dolduk.lang.ir;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a statement can see besides the globals.
 *
 * @param pass 1 or 2 inside a statement that mentions {@code p/q} and so runs once for each colour, and otherwise 0
 * @param letters the search letters (the loop variables of conditions, such as i in {@code ALL(p)i}) that have a value,
 *     outermost first
 * @param labels the labels of each enclosing block, outermost first
 */
public record Scope(Procedure procedure, int pass, List<Binder> letters, List<Map<String, Label>> labels) {
    /** Returns the scope at the top of a procedure, outside any block. */
    public static Scope of(Procedure procedure) {
        return new Scope(procedure, 0, List.of(), List.of());
    }

    public Scope inPass(int number) {
        return new Scope(procedure, number, letters, labels);
    }

    public Scope with(Binder letter) {
        return new Scope(procedure, pass, plus(letters, letter), labels);
    }

    public Scope with(Map<String, Label> block) {
        return block.isEmpty() ? this : new Scope(procedure, pass, letters, plus(labels, block));
    }

    private static <T> List<T> plus(List<T> list, T last) {
        List<T> longer = new ArrayList<>(list);
        longer.add(last);
        return List.copyOf(longer);
    }

    public @Nullable Binder letter(String name) {
        for (int i = letters.size() - 1; i >= 0; i--) {
            if (letters.get(i).letter().name().equals(name)) {
                return letters.get(i);
            }
        }
        return null;
    }

    public @Nullable Label label(String name) {
        for (int i = labels.size() - 1; i >= 0; i--) {
            Label label = labels.get(i).get(name);
            if (label != null) {
                return label;
            }
        }
        return null;
    }
}
