package dolduk.runtime.interpreter;

import dolduk.board.Bits;
import dolduk.board.Colour;
import dolduk.board.Geometry;
import dolduk.board.Part;
import dolduk.board.Position;
import dolduk.board.Word;
import dolduk.lang.ir.Step;
import dolduk.runtime.engine.Observer;
import dolduk.runtime.engine.RunError;
import dolduk.runtime.engine.Verdict;
import dolduk.runtime.engine.Wanted;
import dolduk.runtime.interpreter.node.GetSite;
import dolduk.runtime.interpreter.state.State;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Plays a whole move: it hands each part of the move, a point or a word, to the {@code get} at which the program waits.
 * If the next side then has no legal move, the program goes on from the label that its get names after {@code stuck}. A
 * checkpoint is a saved state to which {@link State#rollBack} returns.
 */
final class MovePlayer {
    private static final int[] NO_PARTS = {};

    private final State state;
    private final Executable executable;
    private final MoveCodes codes;
    private final GetTable gets;
    private final TurnRunner runner;

    /** This records how far the move had got when its latest part was delivered. */
    private MoveProgress delivered = MoveProgress.NOT_BEGUN;

    MovePlayer(State state, Executable executable, MoveCodes codes) {
        this.codes = codes;
        this.state = state;
        this.executable = executable;
        this.gets = executable.gets();
        this.runner = new TurnRunner(state, executable);
    }

    MoveCodes codes() {
        return codes;
    }

    TurnRunner runner() {
        return runner;
    }

    LegalMoves legalMoves(int side, MoveProgress from) {
        return new LegalMoves(this, state, executable, side, from);
    }

    Verdict start(Colour first, @Nullable Observer observer) {
        // A program with no get takes no moves, and just runs once on a position. It has no side to move, and runs with
        // p standing for Black.
        state.side = executable.checked().takesMoves() ? Position.code(first) : Position.BLACK;
        Verdict verdict = runner.start(observer);
        if (verdict == Verdict.ACCEPTED && state.waiting != State.RUNNING) {
            // The given side moves first, even if the program changed sides before its first get. The exception is a
            // program with a "start" declaration, which may change sides on purpose, for example to let the other side
            // make a choice before play.
            if (executable.checked().equipment().starter() == null) {
                state.side = Position.code(first);
            }
            return finish(MoveCodes.PASS, NO_PARTS, observer);
        }
        return verdict;
    }

    Verdict play(int code, int side) {
        return MoveCodes.hasOnePart(code) ? play(code, NO_PARTS, side, null) : play(codes.parts(code), side, null);
    }

    Verdict play(int[] parts, int side, @Nullable Observer observer) {
        for (int part : parts) {
            if (part == Geometry.NOWHERE && state.waiting != State.RUNNING) {
                return Verdict.OFF_BOARD;
            }
        }
        return play(parts[0], Arrays.copyOfRange(parts, 1, parts.length), side, observer);
    }

    private Verdict play(int first, int[] rest, int side, @Nullable Observer observer) {
        if (state.waiting == State.RUNNING) {
            return Verdict.GAME_OVER;
        }
        GetSite get = runner.waiting();
        if (first == MoveCodes.PASS && get.places().onPass() == GetSite.NONE) {
            return Verdict.NO_PASSING;
        } else if (MoveCodes.isPoint(first)
                && get.wantsEmpty()
                && !Bits.has(state.position.holding(Position.EMPTY), first)) {
            return Verdict.OCCUPIED;
        }
        Verdict verdict = take(first, side, MoveProgress.NOT_BEGUN, observer);
        return verdict != Verdict.ACCEPTED || (rest.length == 0 && gets.isSimple())
                ? verdict
                : finish(first, rest, observer);
    }

    /**
     * Plays the rest of a turn whose first part has been accepted. Later checkpoints are merged into that part's, so
     * one rollback undoes the whole turn.
     */
    private Verdict finish(int first, int[] rest, @Nullable Observer observer) {
        Verdict verdict = Verdict.REFUSED;
        try {
            Verdict ofParts = takeAll(first, rest, observer);
            if (ofParts == Verdict.ACCEPTED) {
                settle(observer);
            }
            verdict = ofParts;
            return verdict;
        } finally {
            if (verdict != Verdict.ACCEPTED) {
                state.rollBack();
            }
        }
    }

    private Verdict takeAll(int first, int[] rest, @Nullable Observer observer) {
        int taken = 0;
        for (int last = first; runner.isMidMove(); last = rest[taken++]) {
            MoveProgress progress = runner.advance(delivered, delivered.partsWith(last));
            if (taken == rest.length) {
                return incomplete(progress, observer);
            }
            Verdict verdict = take(rest[taken], state.side, progress, observer);
            if (verdict != Verdict.ACCEPTED) {
                return verdict;
            }
            state.merge();
        }
        if (taken < rest.length && observer != null) {
            observer.wanting(new Wanted(null, Position.colour(state.side), taken + 1, List.of()));
            observer.refusing(Verdict.TOO_LONG, "");
        }
        return taken < rest.length ? Verdict.TOO_LONG : Verdict.ACCEPTED;
    }

    /** Offers one part to the waiting get. If the part is accepted, exactly one new checkpoint is left. */
    private Verdict take(int part, int side, MoveProgress progress, @Nullable Observer observer) {
        GetSite get = runner.waiting();
        if (observer != null && part != MoveCodes.UNKNOWN_WORD) {
            observer.receiving(literalGet(), codes.part(part));
        }
        long[] ground = get.ground(state.position, side);
        if (!MoveCodes.isPoint(part)) {
            boolean offered = part == MoveCodes.PASS
                    ? get.places().onPass() != GetSite.NONE
                    : Arrays.binarySearch(gets.words(state.waiting), part) >= 0;
            return offered
                    ? deliver(part, side, progress, observer)
                    : notOffered(get.isNarrowed() ? state.none : ground, side, progress, observer);
        } else if (!get.isNarrowed()) {
            return Bits.has(ground, part)
                    ? deliver(part, side, progress, observer)
                    : notOffered(ground, side, progress, observer);
        }
        Verdict verdict = runner.offer(side, progress, observer);
        if (verdict != Verdict.ACCEPTED) {
            return verdict;
        }
        verdict = Verdict.NOT_OFFERED;
        try {
            verdict = Bits.has(ground, part) && Bits.has(runner.offered(), part)
                    ? deliver(part, side, runner.advance(progress, progress.parts), observer)
                    : notOffered(Bits.intersection(ground, runner.offered()), side, progress, observer);
            return verdict;
        } finally {
            if (verdict == Verdict.ACCEPTED) {
                state.merge();
            } else {
                state.rollBack();
            }
        }
    }

    private Verdict deliver(int part, int side, MoveProgress progress, @Nullable Observer observer) {
        delivered = progress;
        return runner.deliver(part, side, progress, observer);
    }

    private Step literalGet() {
        return executable.literal().gets().get(state.waiting).step();
    }

    private Verdict notOffered(long[] points, int side, MoveProgress progress, @Nullable Observer observer) {
        if (observer != null) {
            Step get = literalGet();
            List<Part> offered = new ArrayList<>(state.geometry.points(points));
            get.offer().words().forEach(choice -> offered.add(new Word(choice.word())));
            if (get.offer().onPass() != null) {
                offered.add(Word.PASS);
            }
            observer.wanting(new Wanted(get, Position.colour(side), progress.parts.length, offered));
            observer.refusing(Verdict.NOT_OFFERED, "");
        }
        return Verdict.NOT_OFFERED;
    }

    private Verdict incomplete(MoveProgress progress, @Nullable Observer observer) {
        if (observer != null) {
            // The search for the next parts counts steps from zero, because an observed turn runs unoptimised and may
            // already have passed the step limit.
            MoveProgress afresh = new MoveProgress(progress.parts, 0, progress.before);
            List<Part> next = legalMoves(state.side, afresh).nextParts();
            observer.wanting(new Wanted(literalGet(), Position.colour(state.side), progress.parts.length, next));
            observer.refusing(Verdict.INCOMPLETE, "");
        }
        return Verdict.INCOMPLETE;
    }

    /**
     * Follows the waiting get's {@code stuck} label for as long as there is one and no move is legal. Call it after a
     * turn has been accepted; the changes join that turn's checkpoint. It returns whether a label was followed.
     */
    boolean settle(@Nullable Observer observer) {
        boolean again = false;
        for (; state.waiting != State.RUNNING && runner.waiting().places().onStuck() != GetSite.NONE; again = true) {
            long spent = runner.spent();
            LegalMoves probe = legalMoves(state.side, MoveProgress.NOT_BEGUN);
            if (hasMove(probe, observer)) {
                break;
            } else if (observer != null) {
                observer.stuck(literalGet());
            }
            // Each move that was tried counts towards the step limit, so that the limit soon stops a loop in which
            // neither side can ever move.
            try {
                runner.leaveStuck(spent + probe.tries(), observer);
            } catch (RunError error) {
                if (again && error.kind() == RunError.Kind.OUT_OF_STEPS) {
                    // Neither side can move, and the program is looping. It is run once more with no steps left, which
                    // fails too, but with an error that names all the labels of the loop.
                    runner.leaveStuck(Long.MAX_VALUE, null);
                }
                throw error;
            }
            state.merge();
        }
        return again;
    }

    private static boolean hasMove(LegalMoves probe, @Nullable Observer observer) {
        try {
            return probe.any();
        } catch (RunError error) {
            if (observer != null) {
                observer.failing(error);
            }
            throw error;
        }
    }
}
