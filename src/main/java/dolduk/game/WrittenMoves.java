package dolduk.game;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.Internal;
import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.board.Part;
import dolduk.board.Point;
import dolduk.board.Word;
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

/**
 * Works out which moves a record means, by comparing its text with a program's legal moves. This is needed for a {@link
 * Shorthand} such as {@code Nf3}, and for "glued" moves, which are written with no separator between one move and the
 * next.
 */
@Internal
public final class WrittenMoves {
    /** A message lists at most this many of the moves that a text could mean. */
    private static final int MOST_LISTED = 8;

    private final Engine engine;

    /** Creates a resolver that works from the engine's current position. Every method leaves the engine unchanged. */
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
     * Returns the entries with each move written out in full, as {@code G1-F3} is for {@code Nf3}. The entries are
     * played in order, and those after the first refused move are returned unresolved.
     *
     * @throws UserError if a text could mean several moves that leave different positions, or if it matches no move,
     *     whether legal or illegal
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

    /**
     * Resolves the entries' moves as if {@code first} had been played before them. If {@code first} is null or illegal,
     * it is ignored.
     */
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

    /**
     * Returns the shortest legal move at the front of a glued text such as {@code f5d6c3}, and pushes the remainder on
     * the stack. If no prefix is legal, the whole text is returned as one move.
     */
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
            // The run-time error is not reported here, because it will occur again when the move is really played.
            return play.move();
        }
    }

    private Move find(Shorthand written, Colour side, Map<String, List<Point>> before) {
        // Moves are grouped by outcome: capturing a ring of pieces clockwise or anticlockwise is the same move to a
        // player.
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
        Move illegal = near.isEmpty() ? illegalReading(written, side, before) : illegalPromotion(written, near, side);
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

    /**
     * Handles a text such as {@code a8=K}, which matches the points of the legal moves in {@code near} but promotes to
     * a piece that is not allowed. Returns that illegal move, or null if the text is not of this kind.
     */
    private @Nullable Move illegalPromotion(Shorthand written, List<Move> near, Colour side) {
        List<Part> named = written.literal().parts();
        if (!(named.get(named.size() - 1) instanceof Word piece)
                || near.stream().map(Move::points).distinct().count() > 1) {
            return null;
        }
        List<Part> parts = new ArrayList<>(near.get(0).points());
        parts.add(piece);
        Move move = new Move(side, parts);
        return isLegal(move) ? null : move;
    }

    /**
     * Returns the illegal move that the text means, so that the program can say why it is refused. Returns null if no
     * such move can be identified.
     */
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

    /**
     * Plays the move if it is legal. A run-time error counts as a refusal here, because the error will occur again when
     * the move is really played.
     */
    private boolean accepts(Move move) {
        try {
            return engine.play(move, null) == Verdict.ACCEPTED;
        } catch (RunError failure) {
            return false;
        }
    }
}
