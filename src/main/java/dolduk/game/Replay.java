package dolduk.game;

import dolduk.Internal;
import dolduk.board.Move;
import dolduk.record.RecordEntry;
import dolduk.record.RecordEntry.Convention;
import dolduk.runtime.engine.Engine;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Plays a record's entries into a {@link Game}, one at a time, and supplies the passes that its format leaves out. It
 * stops at the record's end, the game's end, a refusal or a run-time error. The game keeps what has been accepted.
 */
@Internal
public final class Replay {
    /** Describes the first move that was played out of turn, and counts all such moves. */
    public record OutOfTurn(int number, Move move, int count) {}

    private final List<RecordEntry> entries;

    /** This counts the record's entries that have been taken. It does not count passes that the replay supplied. */
    private int used;

    /** This becomes true once it is known that the record has left out no further pass before its next entry. */
    private boolean passSettled;

    private boolean justPassed;

    private @Nullable Game game;

    /** This is the entry that stopped the replay by being refused or by causing a run-time error, or null. */
    private @Nullable RecordEntry rejected;

    private @Nullable Refusal refusal;
    private @Nullable RunException error;
    private @Nullable OutOfTurn outOfTurn;

    /** Starts the program, but plays no entry yet. */
    public Replay(Program program, Setup setup, List<RecordEntry> entries) {
        this.entries = entries;
        try {
            game = program.start(setup);
            refusal = game.refusedAtStart().orElse(null);
        } catch (RunException failure) {
            error = failure;
        }
    }

    /** Continues a game that has already started. */
    Replay(Game game, List<RecordEntry> entries) {
        this.game = game;
        this.entries = entries;
    }

    /** Returns the entries with their omitted passes inserted. Nothing is inserted after the first entry that the program rejects. */
    public static List<RecordEntry> withPasses(Program program, Setup setup, List<RecordEntry> entries) {
        for (RecordEntry entry : entries) {
            if (entry instanceof RecordEntry.Play play && play.convention() == Convention.OMITS_PASS) {
                return new Replay(program, setup, entries).finish().line();
            }
        }
        return entries;
    }

    /** Applies a record's setup stones, which change only the board and the side to move. It does nothing once the game is over. */
    public static void setUp(Engine engine, RecordEntry.Setup stones) {
        if (engine.isWaiting()) {
            engine.setPosition(stones.applyTo(engine.position()));
            engine.setSide(Objects.requireNonNullElse(stones.toMove(), engine.side()));
        }
    }

    public boolean hasNext() {
        return used < entries.size() && refusal == null && error == null && !game().isOver();
    }

    /**
     * Returns the next entry without playing it. It may be a pass that the record leaves out. A returned move always
     * has its colour set.
     */
    public RecordEntry peek() {
        return entry(passIsDue());
    }

    private RecordEntry entry(boolean passes) {
        RecordEntry entry = entries.get(used);
        if (entry instanceof RecordEntry.Play play) {
            Move move = passes ? Move.PASS : play.move();
            return new RecordEntry.Play(move.colour() == null ? move.by(game().next()) : move);
        }
        return entry;
    }

    /** Plays the entry that {@link #peek} returns. */
    public void next() {
        Move doubtful = mayFollowPass();
        if (doubtful != null && playsAtOnce(doubtful)) {
            used++;
            return;
        }
        boolean passes = passIsDue();
        RecordEntry entry = entry(passes);

        passSettled = passes;
        justPassed = passes;
        RecordEntry written = passes ? entry : entries.get(used++);
        if (entry instanceof RecordEntry.Setup stones) {
            game().setUp(stones);
        } else if (entry instanceof RecordEntry.Play play) {
            play(play.move());
        }
        if (refusal != null && written instanceof RecordEntry.Play play && play.convention() == Convention.KO_MARK) {
            refusal = refusal.despiteKoMark();
        }
    }

    /** Plays this move, for the side to move, in place of the entry that comes next. */
    void nextAs(Move replacement) {
        Move move = replacement.by(game().next());

        used++;
        play(move);
    }

    /** Returns the coming move if a pass may be missing before it, and otherwise null. */
    private @Nullable Move mayFollowPass() {
        return !passSettled
                        && entries.get(used) instanceof RecordEntry.Play play
                        && play.convention() == Convention.OMITS_PASS
                        && !play.move().isPass()
                        && play.move().colour() != game().next()
                ? play.move()
                : null;
    }

    /**
     * Tries the move with no pass before it, which nearly always works. A run-time error is ignored here, because
     * {@link #next} then plays the move again and records the error.
     */
    private boolean playsAtOnce(Move move) {
        try {
            return move.colour() == null && game().tryPlay(move);
        } catch (RunException failure) {
            passSettled = true;
            return false;
        }
    }

    private boolean passIsDue() {
        Move move = mayFollowPass();
        if (move == null) {
            return false;
        }
        try {
            boolean due = (move.colour() != null || !game().isLegal(move)) && onlyPassIsLegal();
            passSettled = !due;
            return due;
        } catch (RunException failure) {
            passSettled = true;
            return false;
        }
    }

    private boolean onlyPassIsLegal() {
        return game().isLegal(Move.PASS) && game().legalMoves().size() == 1;
    }

    private void play(Move move) {
        if (move.colour() != game().next()) {
            outOfTurn = outOfTurn == null
                    ? new OutOfTurn(game().moves() + 1, move, 1)
                    : new OutOfTurn(outOfTurn.number, outOfTurn.move, outOfTurn.count + 1);
        }
        try {
            refusal = game().play(move).orElse(null);
        } catch (RunException failure) {
            error = failure;
        }
        if (refusal != null || error != null) {
            rejected = new RecordEntry.Play(move);
        }
    }

    /** Plays entries until the game's history has {@code count} entries, or the replay stops. */
    public Replay upTo(int count) {
        while (hasNext() && game().stepCount() < count) {
            next();
        }
        return this;
    }

    /** Plays entries until the replay stops. */
    public Replay finish() {
        return upTo(Integer.MAX_VALUE);
    }

    /** Plays entries until only the record's last entry is left, or the replay stops. */
    public Replay upToLast() {
        while (hasNext() && (used < entries.size() - 1 || passIsDue())) {
            next();
        }
        return this;
    }

    /** Tells whether the program got as far as waiting for its first move, or ended, without a run-time error. */
    public boolean hasStarted() {
        return game != null;
    }

    /**
     * Returns the game after the last accepted entry.
     *
     * @throws RunException if {@link #hasStarted} is false
     */
    public Game game() {
        if (game == null) {
            throw Objects.requireNonNull(error);
        }
        return game;
    }

    /** Returns this replay, or throws the run-time error that stopped it. */
    public Replay orThrow() {
        if (error != null) {
            throw error;
        }
        return this;
    }

    public @Nullable Refusal refusal() {
        return refusal;
    }

    public @Nullable RunException error() {
        return error;
    }

    /**
     * Returns the entries that have been tried, with each move's colour set. The last entry may have been refused, or
     * may have caused a run-time error.
     */
    public List<RecordEntry> taken() {
        List<RecordEntry> taken = new ArrayList<>(game == null ? List.of() : game.steps());
        if (rejected != null) {
            taken.add(rejected);
        }
        return taken;
    }

    /**
     * Returns the whole sequence of entries: those that have been {@link #taken}, and then those that have not been
     * tried.
     */
    List<RecordEntry> line() {
        List<RecordEntry> line = taken();
        line.addAll(untried());
        return line;
    }

    public List<RecordEntry> untried() {
        return entries.subList(used, entries.size());
    }

    List<RecordEntry> entries() {
        return entries;
    }

    /**
     * Returns how many of the record's entries have been tried, not counting the passes that the replay supplied.
     * Returns -1 if the last entry was a pass that the replay supplied.
     */
    public int placeInRecord() {
        return justPassed ? -1 : used;
    }

    /** Counts the record's moves that have not been tried. */
    public int movesLeft() {
        return RecordEntry.moves(untried()).size();
    }

    /** Returns the moves that were out of turn, or null if there were none. */
    public @Nullable OutOfTurn outOfTurn() {
        return outOfTurn;
    }
}
