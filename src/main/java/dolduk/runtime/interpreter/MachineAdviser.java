package dolduk.runtime.interpreter;

import dolduk.board.Bits;
import dolduk.board.Position;
import dolduk.lang.ir.AdviceLine.Kind;
import dolduk.runtime.engine.Adviser;
import dolduk.runtime.engine.RandomMoves;
import dolduk.runtime.interpreter.state.State;
import java.util.Arrays;

/** Implements the adviser by running the program's {@code advise} declarations on the interpreter's state. */
final class MachineAdviser implements Adviser {
    /**
     * The value of an {@code advise worth} line is clamped to plus or minus this, so that a sum of such values cannot
     * overflow.
     */
    private static final long MOST_WORTH = 1_000_000_000;

    private final State state;
    private final Executable executable;
    private final MovePlayer player;
    private final AdviceCode[] worth;
    private final AdviceCode[] urgent;
    private final AdviceCode[] pointless;

    MachineAdviser(State state, Executable executable, MovePlayer player) {
        this.state = state;
        this.executable = executable;
        this.player = player;
        this.worth = lines(executable, Kind.WORTH);
        this.urgent = lines(executable, Kind.URGENT);
        this.pointless = lines(executable, Kind.POINTLESS);
    }

    private static AdviceCode[] lines(Executable executable, Kind kind) {
        return executable.advice().stream().filter(line -> line.kind() == kind).toArray(AdviceCode[]::new);
    }

    @Override
    public long blacksLead() {
        long lead = 0;
        for (AdviceCode line : worth) {
            lead += worth(line, Position.BLACK) - worth(line, Position.WHITE);
        }
        return lead;
    }

    private long worth(AdviceCode line, int side) {
        return Math.max(-MOST_WORTH, Math.min(MOST_WORTH, line.number(state, side)));
    }

    @Override
    public Priority[] priorities(int[] codes, boolean black) {
        Priority[] priorities = new Priority[codes.length];
        Arrays.fill(priorities, Priority.ORDINARY);
        long[] first = union(urgent, black);
        long[] last = union(pointless, black);
        int pass = -1;
        boolean hasUseful = false;
        for (int i = 0; i < codes.length && urgent.length + pointless.length > 0; i++) {
            int[] parts = player.codes().parts(codes[i]);
            if (codes[i] == MoveCodes.PASS) {
                pass = i;
            } else if (touches(parts, last)) {
                priorities[i] = Priority.POINTLESS;
            } else {
                priorities[i] = touches(parts, first) ? Priority.URGENT : Priority.ORDINARY;
                hasUseful = true;
            }
        }
        if (pass >= 0 && hasUseful && pointless.length > 0) {
            priorities[pass] = Priority.POINTLESS;
        }
        return priorities;
    }

    private long[] union(AdviceCode[] lines, boolean black) {
        long[] points = state.none;
        for (AdviceCode line : lines) {
            points = Bits.union(points, line.points(state, black ? Position.BLACK : Position.WHITE));
        }
        return points;
    }

    private static boolean touches(int[] parts, long[] points) {
        for (int part : parts) {
            if (MoveCodes.isPoint(part) && Bits.has(points, part)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public RandomMoves randomMoves() {
        return urgent.length + pointless.length == 0
                ? new RandomDraw(player, state, executable.gets(), RandomMoves.Draw.BY_PARTS)
                : new AdvisedDraw(player, state, executable, urgent, pointless);
    }
}
