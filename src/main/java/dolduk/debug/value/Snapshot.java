package dolduk.debug.value;

import dolduk.board.Colour;
import dolduk.board.Position;
import dolduk.lang.ir.Register;
import dolduk.lang.ir.Symbols;
import dolduk.runtime.engine.Engine;
import dolduk.runtime.engine.Family;
import dolduk.runtime.engine.Inspector;
import java.util.ArrayList;
import java.util.List;

/**
 * The state that all call frames share, at one moment. Registers (the program's lists of sets or positions) are not
 * copied, so that a snapshot at every step is cheap; they stay valid until the engine rolls them back. Use
 * {@link #copy} to keep a snapshot for longer.
 *
 * @param registers for each register, Black's contents and then White's
 */
public record Snapshot(Position board, Colour side, List<RegisterContents> registers, List<Binding> globals) {
    public static Snapshot of(Engine engine, Symbols symbols) {
        Inspector inspector = engine.inspector();
        List<RegisterContents> registers = new ArrayList<>();
        for (Register register : symbols.registers()) {
            for (Colour colour : List.of(Colour.BLACK, Colour.WHITE)) {
                Family family = inspector.members(register, colour);
                registers.add(new RegisterContents(register, colour, Member.of(family), family.size()));
            }
        }
        return new Snapshot(
                engine.position(), engine.side(), registers, Binding.ofVariables(symbols.globals(), inspector, 0));
    }

    /**
     * Returns a copy that survives a rollback. Each register has a list for each colour, and at most
     * {@code mostMembers} elements of each list are copied.
     */
    public Snapshot copy(int mostMembers) {
        List<RegisterContents> copies = new ArrayList<>();
        for (RegisterContents contents : registers) {
            List<Member> members = contents.members();
            List<Member> first = List.copyOf(members.subList(0, Math.min(members.size(), mostMembers)));
            copies.add(new RegisterContents(contents.register(), contents.colour(), first, contents.size()));
        }
        return new Snapshot(board, side, copies, globals);
    }

    /**
     * Returns what differs in a later snapshot that has the same registers and globals. The order is the board, the
     * side to move, the registers, and then the globals.
     */
    public List<Change> changesTo(Snapshot later) {
        List<Change> changes = new ArrayList<>();
        Difference.Stones stones = board.isIdenticalTo(later.board)
                ? null
                : Difference.Stones.between(board, later.board).withoutVariables();
        if (stones != null && !stones.isEmpty()) {
            changes.add(new Change(Change.Subject.BOARD, "", stones));
        }
        Difference.between(side, later.side).ifPresent(how -> changes.add(new Change(Change.Subject.SIDE, "p", how)));
        for (int i = 0; i < registers.size(); i++) {
            RegisterContents contents = registers.get(i);
            Difference.betweenMembers(contents.members(), later.registers.get(i).members())
                    .ifPresent(how -> changes.add(new Change(Change.Subject.REGISTER, contents.expression(), how)));
        }
        changes.addAll(Change.between(globals, later.globals));
        return changes;
    }
}
