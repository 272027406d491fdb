package dolduk.debug.trace;

import org.jspecify.annotations.Nullable;

/**
 * The part of a program that contains a step: a procedure call, or else the statements under a label.
 *
 * @param label the label's name, which is empty for a call and above the first label
 */
public record Section(String label, @Nullable ProcedureCall call) {
    public static final Section TOP = under("");

    public static Section under(String label) {
        return new Section(label, null);
    }

    public static Section in(ProcedureCall call) {
        return new Section("", call);
    }
}
