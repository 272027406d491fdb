package dolduk.game;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.Internal;
import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.board.Part;
import dolduk.board.Point;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.UserError;
import dolduk.diagnostic.WordList;
import dolduk.record.GameRecord;
import dolduk.record.RecordEntry;
import dolduk.record.RecordEntry.Convention;
import dolduk.record.RecordEntry.Play;
import dolduk.record.Shorthand;
import dolduk.runtime.engine.Engine;
import dolduk.runtime.engine.MoveCursor;
import dolduk.runtime.engine.RunError;
import dolduk.runtime.engine.Verdict;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Resolves moves that were written in a {@link Shorthand}, or glued together, against a program's legal moves. */
@Internal
public final class WrittenMoves {
    /** A message lists at most this many of the moves that a text could mean. */
    private static final int MOST_LISTED = 8;

    private final Engine engine;

    /** Resolves moves in the engine's game as it stands, and always leaves that as it was. */
    public WrittenMoves(Engine engine) {
        this.engine = engine;
    }

    /** Returns the record with its moves {@linkplain #spellOut(List) spelled out}. */
    static GameRecord spellOut(Program program, Setup setup, GameRecord record) {
        if (!program.takesMoves() || !areNeededFor(record.steps())) {
            return record;
        }
        Replay start = new Replay(program, setup, List.of());
        return start.hasStarted()
                ? record.withSteps(new WrittenMoves(start.game().engine()).spellOut(record.steps()))
                : record;
    }

    /** Tells whether any of the entries has yet to be resolved. */
    public static boolean areNeededFor(List<RecordEntry> entries) {
        return entries.stream().anyMatch(WrittenMoves::isUnresolved);
    }

    private static boolean isUnresolved(RecordEntry entry) {
        return entry instanceof Play play && (play.shorthand() != null || play.convention() == Convention.GLUED);
    }

    /**
     * Returns entries that follow one another with their moves in full, as far as the program accepts them. The rest
     * stay as they are written.
     *
     * @throws UserError if a text could mean several moves that leave different positions, or if it means no move that
     *     the program could even refuse
     */
    public List<RecordEntry> spellOut(List<RecordEntry> entries) {
        if (!areNeededFor(entries)) {
            return entries;
        }
        List<RecordEntry> done = new ArrayList<>();
        List<RecordEntry> left = new ArrayList<>(entries);
        Collections.reverse(left);
        engine.mark();
        try {
            for (boolean accepted = true; accepted && engine.isWaiting() && !left.isEmpty(); ) {
                RecordEntry entry = left.remove(left.size() - 1);
                if (entry instanceof Play play) {
                    Move move = play.convention() == Convention.GLUED ? unglued(play.move(), left) : inFull(play);
                    entry = isUnresolved(play) ? new Play(move) : play;
                    accepted = accepts(move);
                    if (accepted) {
                        engine.merge();
                    }
                } else if (entry instanceof RecordEntry.Setup stones) {
                    Replay.setUp(engine, stones);
                }
                done.add(entry);
            }
        } finally {
            engine.undo();
        }
        Collections.reverse(left);
        done.addAll(left);
        return done;
    }

    /** Returns the entries' moves in full, as they would follow the first move if there is one and it is legal. */
    public List<Move> spellOutAfter(@Nullable Move first, List<RecordEntry> entries) {
        boolean played = first != null && accepts(first);
        try {
            return RecordEntry.moves(spellOut(entries));
        } finally {
            if (played) {
                engine.undo();
            }
        }
    }

    /** Returns the first whole move among glued parts, and pushes the remaining parts on the stack of entries. */
    private Move unglued(Move glued, List<RecordEntry> stack) {
        List<Part> parts = glued.parts();
        for (int length = 1; length < parts.size(); length++) {
            Move first = new Move(glued.colour(), parts.subList(0, length));
            if (isLegal(first)) {
                stack.add(new Play(Move.of(parts.subList(length, parts.size())), Convention.GLUED));
                return first;
            }
        }
        return glued;
    }

    private Move inFull(Play play) {
        Shorthand written = play.shorthand();
        if (written == null) {
            return play.move();
        }
        Map<String, List<Point>> before = engine.position().marks();
        if (written.fits(play.move(), before) && isLegal(play.move())) {
            return play.move();
        }
        try {
            Move found = find(written, engine.mover(play.move()), before);
            return new Move(play.move().colour(), found.parts());
        } catch (RunError failure) {
            if (written.omitsOrigin()) {
                throw UserError.of(List.of(failure.diagnostic()));
            }
            // If the move itself fails, whoever plays it will meet that again.
            return play.move();
        }
    }

    private Move find(Shorthand written, Colour side, Map<String, List<Point>> before) {
        // Two ways round a ring of captures are the same move to a player.
        Map<List<Object>, Move> byOutcome = new LinkedHashMap<>();
        List<Move> near = new ArrayList<>();
        for (MoveCursor legal = engine.moves(side); legal.playNext(); ) {
            if (written.fits(legal.move(), before)) {
                near.add(legal.move());
                Map<String, List<Point>> after = engine.position().marks();
                if (written.fitsOutcome(legal.move(), before, after)) {
                    byOutcome.putIfAbsent(List.of(engine.position(), after), legal.move());
                }
            }
        }
        if (byOutcome.size() > 1) {
            throw new UserError(
                    written.text(),
                    tr("{0} could be {1}", Problem.quote(written.text().text()), names(byOutcome.values())),
                    tr("write the one that is meant"));
        } else if (!byOutcome.isEmpty()) {
            return byOutcome.values().iterator().next();
        } else if (!written.omitsOrigin()) {
            return written.literal();
        }
        Move illegal = near.isEmpty() ? illegalReading(written, side, before) : null;
        if (illegal == null) {
            throw new UserError(
                    written.text(),
                    tr(
                            "{0} fits no legal move of {1}",
                            Problem.quote(written.text().text()), side),
                    near.isEmpty() ? "" : tr("did you mean {0}?", names(near)));
        }
        return illegal;
    }

    /** Returns the illegal move that the text must mean, so that the program can say why it is refused, or else null. */
    private @Nullable Move illegalReading(Shorthand written, Colour side, Map<String, List<Point>> before) {
        for (Move refused : engine.moves(side).refused()) {
            if (written.fits(refused, before)) {
                return refused;
            }
        }
        List<Move> readings = new ArrayList<>();
        for (Point origin : engine.position().stones(side)) {
            List<Part> parts = new ArrayList<>(written.literal().parts());
            parts.add(0, origin);
            if (written.fits(Move.of(parts), before)) {
                readings.add(Move.of(parts));
            }
        }
        return readings.size() == 1 ? readings.get(0) : null;
    }

    private String names(Collection<Move> moves) {
        List<String> names = new ArrayList<>();
        for (Move move : moves) {
            if (names.size() == MOST_LISTED) {
                names.add("…");
                break;
            }
            names.add(move.parts().stream().map(engine.notation()::part).collect(Collectors.joining("-")));
        }
        return WordList.or(names);
    }

    private boolean isLegal(Move move) {
        boolean legal = accepts(move);
        if (legal) {
            engine.undo();
        }
        return legal;
    }

    /** Plays the move if it is legal. One that fails counts as refused, since whoever plays it will meet the error again. */
    private boolean accepts(Move move) {
        try {
            return engine.play(move, null) == Verdict.ACCEPTED;
        } catch (RunError failure) {
            return false;
        }
    }
}
