package dolduk.debug.value;

import dolduk.board.Colour;
import dolduk.lang.ir.Register;
import java.util.List;

/**
 * One colour of a register.
 *
 * @param members all of them, or the first ones if the snapshot was copied with a limit
 * @param size how many there are
 */
public record RegisterContents(Register register, Colour colour, List<Member> members, int size) {
    /** The source text that names it, as in {@code R(black)}. */
    public String expression() {
        return expression(register, colour);
    }

    public static String expression(Register register, Colour colour) {
        return register.name() + "(" + colour + ")";
    }
}
