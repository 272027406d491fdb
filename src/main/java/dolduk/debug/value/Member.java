package dolduk.debug.value;

import dolduk.board.Bits;
import dolduk.runtime.engine.Family;
import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One member of a family, which is a numbered list of sets or positions. A register is a family that the program can
 * change.
 *
 * @param row the turn that added the member if the register is a table, which groups its members by turn; otherwise 0
 * @param value a set or a position
 */
public record Member(int row, int number, Object value) {
    /** Returns a view of the family's members, which is valid for as long as the family is. */
    public static List<Member> of(Family family) {
        return new AbstractList<>() {
            @Override
            public Member get(int place) {
                Objects.checkIndex(place, family.size());
                return new Member(family.row(place), family.number(place), family.member(place));
            }

            @Override
            public int size() {
                return family.size();
            }
        };
    }

    /** Returns the length of the longest common prefix of two lists. */
    public static int commonStart(List<Member> a, List<Member> b) {
        int length = 0;
        while (length < Math.min(a.size(), b.size()) && a.get(length).equals(b.get(length))) {
            length++;
        }
        return length;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Member that
                && row == that.row
                && number == that.number
                && Objects.deepEquals(value, that.value);
    }

    @Override
    public int hashCode() {
        return value instanceof long[] set ? (int) Bits.hash(set, number) : value.hashCode() + number;
    }
}
