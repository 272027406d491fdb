package dolduk.runtime.interpreter;

import dolduk.board.Colour;
import dolduk.board.Coords;
import dolduk.board.Move;
import dolduk.board.Notation;
import dolduk.board.Position;
import dolduk.lang.ir.Step;
import dolduk.runtime.engine.Adviser;
import dolduk.runtime.engine.Agreement;
import dolduk.runtime.engine.DeepThread;
import dolduk.runtime.engine.Ending;
import dolduk.runtime.engine.Engine;
import dolduk.runtime.engine.Inspector;
import dolduk.runtime.engine.LongMoveTable;
import dolduk.runtime.engine.MoveCursor;
import dolduk.runtime.engine.Observer;
import dolduk.runtime.engine.RandomMoves;
import dolduk.runtime.engine.Rules;
import dolduk.runtime.engine.StateKey;
import dolduk.runtime.engine.Verdict;
import dolduk.runtime.interpreter.state.State;
import dolduk.runtime.interpreter.state.StateEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The machine implements the engine: it holds one game's state, and the parts of the interpreter that read and change
 * it.
 */
final class Machine implements Engine {
    private final State state;
    private final Executable executable;
    private final MoveCodes codes;
    private final MovePlayer player;
    private @Nullable StateEncoder encoder;
    private @Nullable Inspector inspector;

    Machine(Executable executable, Position position, Coords coords, long maxSteps) {
        this.executable = executable;
        this.state = new State(position.reducedTo(executable.checked().equipment()), coords, maxSteps);
        state.accommodate(executable.checked().symbols());
        this.codes = new MoveCodes(executable.checked().words(), state.geometry);
        this.player = new MovePlayer(state, executable, codes);
    }

    @Override
    public Verdict start(Colour first, @Nullable Observer observer) {
        return player.start(first, observer);
    }

    @Override
    public Verdict play(Move move, @Nullable Observer observer) {
        Colour side = move.colour();
        return player.play(codes.parts(move), side == null ? state.side : Position.code(side), observer);
    }

    @Override
    public Verdict play(int code) {
        return player.play(code, state.side);
    }

    @Override
    public int code(Move move) {
        return codes.code(codes.parts(move));
    }

    @Override
    public Move move(int code) {
        return codes.move(codes.parts(code));
    }

    @Override
    public int[] parts(int code) {
        return codes.parts(code);
    }

    @Override
    public void useLongMoveTable(LongMoveTable table) {
        codes.use(table);
    }

    @Override
    public MoveCursor moves(Colour side) {
        return player.legalMoves(Position.code(side), MoveProgress.NOT_BEGUN);
    }

    @Override
    public RandomMoves randomMoves(RandomMoves.Draw draw) {
        return new RandomDraw(player, state, executable.gets(), draw);
    }

    @Override
    public void undo() {
        state.rollBack();
    }

    @Override
    public void mark() {
        state.mark();
    }

    @Override
    public void markAll() {
        state.markAll();
    }

    @Override
    public void merge() {
        state.merge();
    }

    @Override
    public void setPosition(Position position) {
        if (!position.size().equals(state.geometry.size())) {
            throw new IllegalArgumentException("the board is " + state.geometry.size() + ", not " + position.size());
        }
        Position fitted = position.on(state.geometry.shape());
        state.position = fitted.equipment().isEmpty()
                ? state.position.withStonesOf(fitted)
                : fitted.reducedTo(state.position.equipment());
    }

    @Override
    public void setHandicap(int handicap) {
        state.handicap = handicap;
    }

    @Override
    public void setAgreement(@Nullable Agreement agreement) {
        state.agreement = agreement;
    }

    @Override
    public void setSide(Colour side) {
        state.side = Position.code(side);
    }

    @Override
    public Verdict withoutStepLimit(Supplier<Verdict> turn) {
        state.budget.lift(true);
        try {
            return DeepThread.call(turn);
        } finally {
            state.budget.lift(false);
        }
    }

    @Override
    public void interrupt(boolean wanted) {
        state.budget.interrupt(wanted);
    }

    @Override
    public boolean isWaiting() {
        return state.waiting != State.RUNNING;
    }

    @Override
    public Step waitingAt() {
        return executable.literal().gets().get(state.waiting).step();
    }

    @Override
    public @Nullable Ending ending() {
        return state.ending;
    }

    @Override
    public Position position() {
        return state.position;
    }

    @Override
    public Colour side() {
        return Position.colour(state.side);
    }

    @Override
    public int turn() {
        return state.turn;
    }

    @Override
    public int outputLength() {
        return state.output.length();
    }

    @Override
    public List<String> output(int since) {
        List<String> lines = new ArrayList<>();
        for (int start = since; start < state.output.length(); ) {
            int end = state.output.indexOf("\n", start);
            lines.add(state.output.substring(start, end));
            start = end + 1;
        }
        return lines;
    }

    @Override
    public Notation notation() {
        return state.notation;
    }

    @Override
    public void writeState(StateKey key) {
        if (encoder == null) {
            encoder = new StateEncoder(state, executable.liveness());
        }
        encoder.write(key);
    }

    @Override
    public Inspector inspector() {
        if (inspector == null) {
            inspector = new MachineInspector(state, executable);
        }
        return inspector;
    }

    @Override
    public Adviser adviser() {
        return new MachineAdviser(state, executable, player);
    }

    @Override
    public Rules rules() {
        return executable;
    }
}
