package dolduk.debug.trace;

import org.jspecify.annotations.Nullable;

/**
 * The part of a program that contains a statement: either a procedure call, or the statements under a label.
 *
 * @param label the label's name. It is empty if the section is a call, and also for the statements that precede the
 *     program's first label.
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
