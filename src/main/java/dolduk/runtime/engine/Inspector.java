package dolduk.runtime.engine;

import dolduk.board.Colour;
import dolduk.diagnostic.Span;
import dolduk.lang.ir.PromptEntry;
import dolduk.lang.ir.Register;
import dolduk.lang.ir.Variable;

/**
 * Reads an engine's variables and registers, between turns or while an {@link Observer} has paused a turn. Values have
 * the types that {@link Observer} lists. A register is a pair of lists, one for each colour, that a program fills. A
 * search letter is a variable such as i in {@code ALL(p)i}, whose values the interpreter tries in turn.
 */
public interface Inspector {
    /** This is the value of a register parameter: one colour's list in one register. */
    record Reference(Register register, Colour colour) {}

    /**
     * Returns the frame in which the running call keeps its variables and search letters. The main statements use frame
     * 0.
     */
    int frame();

    /**
     * Returns a variable's value, the number that a search letter has reached, or a register parameter's
     * {@link Reference}.
     */
    Object value(Variable variable, int frame);

    /**
     * Returns the member of a family (a numbered list) that a search letter currently stands for, or the point that a
     * quantifier such as {@code A(z)} has picked.
     */
    Object member(Variable letter, int frame);

    /**
     * Freezes or thaws the engine. While it is frozen, a turn that fails is not rolled back: its saved state is
     * dropped, and its changes are kept. So an observer that freezes the engine and throws leaves the unfinished turn
     * in place, with its frames, to be inspected. Returning to an earlier saved state with {@link Engine#undo} removes
     * those changes later.
     */
    void freeze(boolean frozen);

    /**
     * Returns the members of one colour's list in a register. The result is valid until the register is rolled back.
     */
    Family members(Register register, Colour colour);

    /**
     * Compiles an input that was typed at the shell's prompt, and makes room for the variables and registers that it
     * adds. Call it on a {@link DeepThread}.
     *
     * @param span where a failure of the entry as a whole is reported
     */
    PromptCode compile(PromptEntry entry, Span span);
}
