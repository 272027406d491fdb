package dolduk.lang.optimise;

import dolduk.lang.ir.CheckedProgram;
import dolduk.lang.ir.Register;
import dolduk.lang.ir.Variable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * What the rest of a game can depend on, at each {@code get}, besides the board and p. Two states that agree on all of
 * it accept the same moves for ever, and give the same boards and results. They may differ in what they display, in the
 * wording of a refusal, and in whether a number that serves only those overflows or a turn runs out of steps.
 *
 * @param gets in the order they were written
 * @param rowsAreTurns whether the program can tell a table row's number; if not, only the rows' order counts
 */
public record Liveness(List<AtGet> gets, boolean rowsAreTurns) {
    /** How much of a register the program can tell. Each includes those before it. */
    public enum Detail {
        MEMBERSHIP,
        ORDER,
        NUMBERS
    }

    /** One colour of a register: p's if it is {@code own}, and otherwise q's. */
    public record Kept(Register register, boolean own, Detail detail) {}

    /** What counts at one {@code get}. */
    public record AtGet(
            List<Variable> globals,
            List<Kept> registers,
            boolean ownLatest,
            boolean otherLatest,
            boolean current,
            boolean turn) {
        /** Whether it counts where any earlier move was played. */
        public boolean lastMove() {
            return ownLatest || otherLatest || current;
        }
    }

    /** It recurses as deep as the program's terms do. */
    public static Liveness of(CheckedProgram checked, Plan plan, ObservedState observed) {
        Locations places = new Locations(checked, plan, observed);
        RegisterUse use = new RegisterUse(places);
        List<AtGet> gets = new ArrayList<>();
        for (BitSet live : new LiveFlow(places, checked).atGets()) {
            List<Kept> kept = new ArrayList<>();
            for (Register register : checked.symbols().registers()) {
                for (int whose : new int[] {Locations.OWN, Locations.OTHER}) {
                    if (live.get(Locations.list(register) + whose)) {
                        kept.add(new Kept(register, whose == Locations.OWN, use.detail(register)));
                    }
                }
            }
            List<Variable> globals = checked.symbols().globals().stream()
                    .filter(global -> live.get(places.of(global)))
                    .toList();
            boolean turn = live.get(places.turn()) || use.rowsAreTurns();
            gets.add(new AtGet(
                    globals,
                    List.copyOf(kept),
                    live.get(Locations.LATEST + Locations.OWN),
                    live.get(Locations.LATEST + Locations.OTHER),
                    live.get(places.current()),
                    turn));
        }
        return new Liveness(List.copyOf(gets), use.rowsAreTurns());
    }
}
