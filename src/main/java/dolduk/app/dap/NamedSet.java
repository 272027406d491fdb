package dolduk.app.dap;

import dolduk.app.report.debug.ValueText;
import dolduk.app.web.page.BoardShape;
import dolduk.board.Bits;
import dolduk.board.Position;
import dolduk.debug.step.Place;
import dolduk.debug.step.View;
import dolduk.debug.value.Binding;
import dolduk.debug.value.Member;
import dolduk.debug.value.RegisterContents;
import dolduk.debug.value.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * A named set of points that the client can highlight. The name is that of a variable, a register, or a condition's
 * loop variable.
 *
 * <p>A <em>register</em> is a pair of lists, one for each colour, that a rule program fills with sets or positions.
 *
 * @param points the set's points; for a register, the union of its members
 * @param members a register's most recent members; empty for anything else
 */
public record NamedSet(String name, List<Integer> points, List<NamedSet> members) {
    private static final int MOST_MEMBERS = 24;

    /** Returns the sets that are visible from a frame, innermost scope first. A register is left out unless it has a member that is a set. */
    static List<NamedSet> all(View view, Place frame) {
        Position board = view.position();
        Snapshot state = view.state();
        List<NamedSet> all = new ArrayList<>();
        for (Binding binding : Stream.of(frame.letters(), frame.locals(), state.globals())
                .flatMap(List::stream)
                .toList()) {
            if (Objects.requireNonNullElse(binding.member(), binding.value()) instanceof long[] set) {
                all.add(new NamedSet(binding.variable().name(), places(set, board), List.of()));
            }
        }
        for (RegisterContents register : state.registers()) {
            List<Member> sets = register.members().stream()
                    .filter(member -> member.value() instanceof long[])
                    .toList();
            if (!sets.isEmpty()) {
                all.add(ofRegister(register.expression(), sets, board));
            }
        }
        return all;
    }

    private static NamedSet ofRegister(String name, List<Member> sets, Position board) {
        long[] union = sets.stream()
                .map(member -> (long[]) member.value())
                .reduce(Bits::union)
                .orElseThrow();
        List<NamedSet> latest = sets.stream()
                .skip(Math.max(0, sets.size() - MOST_MEMBERS))
                .map(member ->
                        new NamedSet(ValueText.number(member), places((long[]) member.value(), board), List.of()))
                .toList();
        return new NamedSet(name, places(union, board), latest);
    }

    static List<Integer> places(long[] set, Position board) {
        return BoardShape.places(board.geometry().points(set), board.size());
    }
}
