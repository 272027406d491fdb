package dolduk.lang.optimise;

import dolduk.lang.ir.CheckedProgram;
import dolduk.lang.ir.Register;
import dolduk.lang.ir.Variable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Lists, for each {@code get} at which the program can wait for a move, the <em>live</em> state: what the rest of a
 * game can depend on besides the board and the side to move. Two states that agree on all of it accept the same moves
 * for ever, and give the same boards and results. They may differ in what they display, in the wording of a refusal, in
 * whether a number that is used only for such text overflows, and in whether a turn runs out of steps.
 *
 * @param gets an entry for each get, in source order
 * @param rowsAreTurns whether the program can tell in which turn a value was stored in a table (a stored list with a
 *     row for each turn); if not, only the order of the rows counts
 */
public record Liveness(List<AtGet> gets, boolean rowsAreTurns) {
    /**
     * Says how much of a register (a list that the program fills) the program can observe: only which members it has,
     * their order too, or also the subscript at which each is stored. Each level includes those before it.
     */
    public enum Detail {
        MEMBERSHIP,
        ORDER,
        NUMBERS
    }

    /**
     * Names one live list. A register has a list for each side, and {@code own} selects that of the side to move rather
     * than the opponent's. If {@code counted} is set, the program can also observe how often each member was added.
     */
    public record Kept(Register register, boolean own, Detail detail, boolean counted) {}

    /**
     * Lists what is live at one {@code get}. The flags say whether each of these is live: each side's latest move, the
     * point that was played last, and the turn number.
     */
    public record AtGet(
            List<Variable> globals,
            List<Kept> registers,
            boolean ownLatest,
            boolean otherLatest,
            boolean current,
            boolean turn) {
        /** Tells whether the rest of the game can depend on where a recent move was played. */
        public boolean lastMove() {
            return ownLatest || otherLatest || current;
        }
    }

    /** Analyses a program. It recurses as deeply as the program's terms are nested, so it may need a large stack. */
    public static Liveness of(CheckedProgram checked, Plan plan, ObservedState observed) {
        Locations places = new Locations(checked, plan, observed);
        RegisterUse use = new RegisterUse(places);
        List<AtGet> gets = new ArrayList<>();
        for (BitSet live : new LiveFlow(places, checked).atGets()) {
            List<Kept> kept = new ArrayList<>();
            for (Register register : checked.symbols().registers()) {
                for (int whose : new int[] {Locations.OWN, Locations.OTHER}) {
                    if (live.get(Locations.list(register) + whose)) {
                        kept.add(new Kept(
                                register, whose == Locations.OWN, use.detail(register), use.isCounted(register)));
                    }
                }
            }
            List<Variable> globals = checked.symbols().globals().stream()
                    .filter(global -> !global.isOnBoard() && live.get(places.of(global)))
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
