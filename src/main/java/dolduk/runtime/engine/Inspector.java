package dolduk.runtime.engine;

import dolduk.board.Colour;
import dolduk.diagnostic.Span;
import dolduk.lang.ir.PromptEntry;
import dolduk.lang.ir.Register;
import dolduk.lang.ir.Variable;

/** Reads an engine between turns, or while an {@link Observer} holds it or has frozen it. Values are in the observer's form. */
public interface Inspector {
    /** What a register parameter refers to. */
    record Reference(Register register, Colour colour) {}

    /** Where the running call keeps its variables and letters; the main statements' frame is 0. */
    int frame();

    /** A variable's value, a letter's number, or a register parameter's {@link Reference}. */
    Object value(Variable variable, int frame);

    /** The member that a letter which runs through a family has found, or the point that {@code A} or {@code E} has picked. */
    Object member(Variable letter, int frame);

    /**
     * While frozen, a rollback drops its checkpoint and keeps the changes. So an observer that freezes the engine and throws
     * leaves the turn as it stood, frames and all, to be read and at last undone by a checkpoint from before it.
     */
    void freeze(boolean frozen);

    /** Valid until the register is rolled back. */
    Family members(Register register, Colour colour);

    /**
     * Makes a checked entry ready to run, and makes room for the variables and registers that it adds. Call it on a
     * {@link DeepThread}.
     *
     * @param span where a failure of the entry as a whole is reported
     */
    PromptCode compile(PromptEntry entry, Span span);
}
