package dolduk.game;

import dolduk.Internal;
import dolduk.board.Move;
import dolduk.record.RecordEntry;
import dolduk.record.RecordEntry.Convention;
import dolduk.runtime.engine.Engine;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Plays a record under a program, an entry at a time. It stops at the record's end, the game's end, a refusal or a run-time
 * error. Every command that follows a record does it here, so that they all see the same game, with the
 * passes that its format leaves out.
 */
@Internal
public final class Replay {
    /** The moves that were played by the side that was not to move: the first of them, and how many there are. */
    public record OutOfTurn(int number, Move move, int count) {}

    private final List<RecordEntry> entries;
    private final List<RecordEntry> taken = new ArrayList<>();
    /** How many of the entries have been taken. A pass that was left out is not one of them. */
    private int used;

    /** Set once the coming entry is known to need no pass, or no other pass, before it. */
    private boolean passSettled;

    private boolean justPassed;

    private @Nullable Game game;
    private @Nullable Refusal refusal;
    private @Nullable RunException error;
    private @Nullable OutOfTurn outOfTurn;

    /** Starts the program, and takes no entry yet. */
    public Replay(Program program, Setup setup, List<RecordEntry> entries) {
        this.entries = entries;
        try {
            game = program.start(setup);
            refusal = game.refusedAtStart().orElse(null);
        } catch (RunException failure) {
            error = failure;
        }
    }

    /** The entries with the passes that they leave out, as far as the program accepts them. */
    public static List<RecordEntry> withPasses(Program program, Setup setup, List<RecordEntry> entries) {
        for (RecordEntry entry : entries) {
            if (entry instanceof RecordEntry.Play play && play.convention() == Convention.OMITS_PASS) {
                Replay replay = new Replay(program, setup, entries).finish();
                List<RecordEntry> all = new ArrayList<>(replay.taken);
                all.addAll(entries.subList(replay.used, entries.size()));
                return all;
            }
        }
        return entries;
    }

    /** Lays a record's setup stones. They change the board and the side to move alone, and nothing once the game is over. */
    public static void setUp(Engine engine, RecordEntry.Setup stones) {
        if (engine.isWaiting()) {
            engine.setPosition(stones.applyTo(engine.position()));
            engine.setSide(Objects.requireNonNullElse(stones.toMove(), engine.side()));
        }
    }

    public boolean hasNext() {
        return used < entries.size() && refusal == null && error == null && !game().isOver();
    }

    /** The entry that comes next, which may be a pass that the record leaves out. A move has its colour. */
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

    /** Takes the entry that {@link #peek} gives. */
    public void next() {
        Move doubtful = mayFollowPass();
        if (doubtful != null && playsAtOnce(doubtful)) {
            used++;
            return;
        }
        boolean passes = passIsDue();
        RecordEntry entry = entry(passes);
        taken.add(entry);
        passSettled = passes;
        justPassed = passes;
        RecordEntry written = passes ? entry : entries.get(used++);
        if (entry instanceof RecordEntry.Setup stones) {
            game().setUp(stones);
        } else if (entry instanceof RecordEntry.Play play) {
            play(play.move());
        }
        if (refusal != null && written instanceof RecordEntry.Play play && play.convention() == Convention.KO_MARK) {
            refusal = RefusalReasons.despiteKoMark(refusal);
        }
    }

    /** Plays this move, for the side to move, in place of the entry that comes next. */
    void nextAs(Move replacement) {
        Move move = replacement.by(game().next());
        taken.add(new RecordEntry.Play(move));
        used++;
        play(move);
    }

    /** The coming move, if a pass may be missing before it. */
    private @Nullable Move mayFollowPass() {
        return !passSettled
                        && entries.get(used) instanceof RecordEntry.Play play
                        && play.convention() == Convention.OMITS_PASS
                        && !play.move().isPass()
                        && play.move().colour() != game().next()
                ? play.move()
                : null;
    }

    /** Nearly every move is legal as it stands, so this spares asking first. Whatever else happens is met again. */
    private boolean playsAtOnce(Move move) {
        Move coloured = move.by(game().next());
        try {
            return move.colour() == null && game().accepts(coloured) && taken.add(new RecordEntry.Play(coloured));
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
    }

    /** Takes entries until it has taken that many, or stops. */
    public Replay upTo(int count) {
        while (taken.size() < count && hasNext()) {
            next();
        }
        return this;
    }

    /** Goes on until it stops. */
    public Replay finish() {
        return upTo(Integer.MAX_VALUE);
    }

    /** Goes on until only the record's last entry is left, or it stops. */
    public Replay upToLast() {
        while (hasNext() && (used < entries.size() - 1 || passIsDue())) {
            next();
        }
        return this;
    }

    /** Whether the program got as far as its first {@code get}, or its end, without a run-time error. */
    public boolean hasStarted() {
        return game != null;
    }

    /**
     * The game after the last accepted entry.
     *
     * @throws RunException unless it {@link #hasStarted}
     */
    public Game game() {
        if (game == null) {
            throw Objects.requireNonNull(error);
        }
        return game;
    }

    /** This replay, unless a run-time error has stopped it: that is thrown. */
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

    /** The entries so far, each move with its colour. The last may be one that was refused, or that failed. */
    public List<RecordEntry> taken() {
        return Collections.unmodifiableList(taken);
    }

    List<RecordEntry> entries() {
        return entries;
    }

    /** How many of the record's own entries have been taken; -1 straight after a pass that it leaves out. */
    public int placeInRecord() {
        return justPassed ? -1 : used;
    }

    /** How many of the record's moves have not been tried. */
    public int movesLeft() {
        return RecordEntry.moves(entries.subList(used, entries.size())).size();
    }

    /** Null if every move was in turn. */
    public @Nullable OutOfTurn outOfTurn() {
        return outOfTurn;
    }
}
