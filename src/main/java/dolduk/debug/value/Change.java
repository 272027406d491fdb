package dolduk.debug.value;

import java.util.ArrayList;
import java.util.List;

/**
 * Something that has changed, and how.
 *
 * @param expression the source text that names what changed, such as {@code R(black)}, or an empty string for the board
 */
public record Change(Subject subject, String expression, Difference difference) {
    public enum Subject {
        BOARD,
        SIDE,
        REGISTER,
        VARIABLE,
        /** The value of a watched expression has changed. */
        WATCHED
    }

    /** Returns the changes between two readings of the same variables. */
    public static List<Change> between(List<Binding> before, List<Binding> after) {
        List<Change> changes = new ArrayList<>();
        for (int i = 0; i < before.size(); i++) {
            String name = before.get(i).variable().name();
            Difference.between(before.get(i).value(), after.get(i).value())
                    .ifPresent(how -> changes.add(new Change(Subject.VARIABLE, name, how)));
        }
        return changes;
    }

    /**
     * Whether both describe the same change to the same expression, as happens when a watch reports a change and the
     * statement that made it reports it too.
     */
    public boolean repeats(Change other) {
        return expression.equals(other.expression) && difference.equals(other.difference);
    }
}
