package dolduk.debug.value;

import dolduk.board.Colour;
import dolduk.lang.ir.Register;
import java.util.List;

/**
 * The members that a register (a program's list of sets or positions) holds for one colour.
 *
 * @param members all the members, or only the first ones if the snapshot was copied with a limit
 * @param size the full number of members
 */
public record RegisterContents(Register register, Colour colour, List<Member> members, int size) {
    /** Returns the source text that names these contents, such as {@code R(black)}. */
    public String expression() {
        return expression(register, colour);
    }

    public static String expression(Register register, Colour colour) {
        return register.name() + "(" + colour + ")";
    }
}
