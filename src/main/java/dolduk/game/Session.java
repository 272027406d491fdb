package dolduk.game;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.Internal;
import dolduk.board.Move;
import dolduk.board.Part;
import dolduk.board.Position;
import dolduk.board.Shape;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.UserError;
import dolduk.record.BoardHints;
import dolduk.record.GameFacts;
import dolduk.record.GameInfo;
import dolduk.record.GameRecord;
import dolduk.record.RecordEntry;
import dolduk.record.ResultText;
import dolduk.record.TargetFile;
import dolduk.record.TypedPoints;
import dolduk.record.input.InputGame;
import dolduk.record.pdn.PdnOpener;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A game that a user has opened from a program, an input and settings. Every front end opens its games through this
 * class, so the same input gives the same game everywhere. A session is for one thread at a time.
 *
 * <p>Opening a session does not play the record, unless the record describes an ending that must be applied, such as a
 * score or dead stones. A debugger or a search can therefore start from {@link #setup} and {@link #record}. The record
 * is played when the {@link #game} is first needed. From then on the game holds the moves that have been played, and
 * the {@link #replay} holds the moves that {@link #redo} would play.
 */
@Internal
public final class Session {
    /** Messages use this name for moves that come from no file. */
    private static final String TYPED = "--moves";

    private final Settings user;
    private final String name;
    private final Program program;
    private final GameRecord record;
    private final Setup setup;
    private final List<Problem> warnings;

    private @Nullable Replay replay;

    private Session(Program loaded, InputGame input, Settings user) {

        this.user = user.forOtherInputs();
        this.name = input.name();

        GameRecord read = withTypedMoves(input.orThrow(), loaded, user);
        warnings = new ArrayList<>(read.warnings());

        Settings settings = user.resolve(loaded, input.with(read), warnings);
        program = settings.configure(loaded);
        GameRecord fitted = new BoardFit(name, program, settings).fit(PdnKings.forProgram(read, program), user);
        Setup start = settings.setup(fitted.start());
        if (TypedMoves.notation(program.rules().checked()).equals("pdn")) {
            PdnOpener.mismatch(fitted, start.first()).ifPresent(warnings::add);
        }

        GameRecord whole = WrittenMoves.spellOut(program, start, fitted)
                .withKomi(user.komi() != null ? user.komi() : read.statedKomi())
                .withToMove(user.first() != null ? user.first() : read.toMove())
                .withFacts(facts(read, start, user.agreed()));
        start = program.takesMoves() ? start : start.withPosition(JudgedPosition.of(name, whole, start, warnings));
        if (RecordEnding.matters(program, whole)) {
            Replay played = new Replay(program, start, program.takesMoves() ? whole.steps() : List.of()).finish();
            whole = whole.then(RecordEnding.playMissingMoves(played, whole));
            if (user.agreed() != null) {
                RecordEnding.requireAgreeReached(program, played);
            }
            RecordEnding.agree(played, whole);
            if (played.hasStarted()
                    && played.game().counting() == Counting.UNKNOWN
                    && scoresAsRecorded(loaded, input, user)) {
                whole = whole.withFacts(whole.facts().withAgreed(List.of()));
                RecordEnding.agree(played, whole);
            }
            start = played.hasStarted() ? played.game().setup() : start;
            replay = played;
        }
        record = whole;
        setup = start;
    }

    /**
     * Tells whether the recorded score is right without removing any dead stones, when the game is replayed without the
     * user's options, komi and handicap. If so, the game can be scored under the user's settings too. Returns false if
     * the user set none of those three.
     */
    private static boolean scoresAsRecorded(Program loaded, InputGame input, Settings user) {
        if (user.options().isEmpty() && user.komi() == null && user.handicap() == null) {
            return false;
        }
        try {
            Settings asRecorded = user.withOptions(Map.of()).withKomi(null).withHandicap(null);
            Replay played = open(loaded, input, asRecorded).replay();
            return played.hasStarted() && played.game().counting() == Counting.UNMARKED;
        } catch (UserError unknownRules) {
            return false;
        }
    }

    /**
     * Returns what the record says about its rules and its ending, together with the handicap and any points that the
     * user named for the final count, such as dead stones.
     */
    private GameFacts facts(GameRecord read, Setup start, @Nullable String agreed) {
        GameFacts facts = read.facts().withHandicap(start.handicap());
        if (agreed != null && !RecordEnding.asks(program)) {
            throw new UserError(
                    tr("{0} has no agree statement, so it takes no agreed points", program.name()),
                    tr("leave out --agree"));
        }
        return agreed == null ? facts : facts.withAgreed(TypedPoints.read(agreed, start.coords(), start.position()));
    }

    private static GameRecord withTypedMoves(GameRecord game, Program program, Settings user) {
        String typed = user.moves();
        BoardHints hints = new BoardHints(game.size(), false, program.coords(), user.coords());
        if (typed == null) {
            return game;
        }
        GameRecord more = TypedMoves.record(TYPED, typed, program, hints);
        // Typed passes only finish the recorded game. Any other typed move makes the record's result and territory
        // marks out of date.
        GameFacts facts = more.moves().stream().allMatch(Move::isPass)
                ? game.facts()
                : game.facts().withoutEnding();
        return game.then(more)
                .withFacts(
                        more.facts().agreed() == null
                                ? facts
                                : facts.withAgreed(more.facts().agreed()));
    }

    /**
     * Opens a record's game.
     *
     * @param settings the user's settings, which override the record and the program
     * @throws UserError if the input could not be read, or if the input or the settings do not fit the program
     */
    public static Session open(Program program, InputGame input, Settings settings) {
        return new Session(program, input, settings);
    }

    /** Opens a game on an empty board. */
    public static Session open(Program program, Settings settings) {
        return open(program, emptyInput(program, settings), settings);
    }

    /** Returns an input with an empty board and no moves, for use when the user gives no file. */
    public static InputGame emptyInput(Program program, Settings settings) {
        if (settings.game() != null) {
            throw new UserError(
                    tr("--game chooses one of an input's games, and there is no input"), tr("name a file of games"));
        }
        return InputGame.of(TYPED, GameRecord.of(Position.empty(settings.sizeFor(program)), null, 0, List.of()));
    }

    /** Opens this session's {@link #record} again, under another program or other settings. */
    public Session reload(Program other, Settings settings) {
        return open(other, reopened(record), settings);
    }

    /** Opens an edited {@link #record} under the same program and settings. */
    public Session with(GameRecord edited) {
        boolean sameGame = parts(edited).equals(parts(record));
        return open(
                program,
                reopened(sameGame ? edited : edited.withFacts(edited.facts().withoutEnding())),
                user);
    }

    /**
     * Opens this session's {@link #record} cut short after the given number of moves. Setup stones that directly follow
     * the last of those moves are kept.
     */
    public Session upTo(int moves) {
        List<RecordEntry> steps = new ArrayList<>();
        int seen = 0;
        for (RecordEntry step : record.steps()) {
            if (step instanceof RecordEntry.Play && ++seen > moves) {
                break;
            }
            steps.add(step);
        }
        return with(record.withSteps(steps).withToMove(setup.first()));
    }

    /** Wraps a record so that it can be opened again. Its position is put back on a plain rectangle, because the next program may have another shape of board. */
    private InputGame reopened(GameRecord game) {
        return InputGame.of(
                name.equals(TYPED) ? tr("the input") : name,
                game.withStart(game.start().on(Shape.square(game.size())))
                        .withSettings(record.settings())
                        .withWarnings(List.of()));
    }

    /** Returns the input's name for use in messages. */
    public String name() {
        return name;
    }

    /** Returns the program with the board and the options that apply to this game. */
    public Program program() {
        return program;
    }

    /**
     * Returns how the game starts. If the program takes no moves and only evaluates a position, the record's moves are
     * already on the board as stones.
     */
    public Setup setup() {
        return setup;
    }

    /**
     * Returns the game as it was opened: on the program's board, with the settings applied, and with abbreviated moves
     * such as {@code Nf3} resolved to their points.
     */
    public GameRecord record() {
        return record;
    }

    /** Returns the record's entries that are to be played. The list is empty if the program takes no moves. */
    public List<RecordEntry> steps() {
        return program.takesMoves() ? record.steps() : List.of();
    }

    /** Returns the warnings that arose in reading the input and fitting it to the program. */
    public List<Problem> warnings() {
        return List.copyOf(warnings);
    }

    /** Returns how far the record has been played, and what stopped it. The first call plays as much as it can. */
    public Replay replay() {
        if (replay == null) {
            replay = new Replay(program, setup, steps()).finish();
        }
        return replay;
    }

    /**
     * Returns the game in its current state. Callers must play and take back moves through the session, not on the
     * returned game.
     *
     * @throws RunException if the program had a run-time error before its first move
     */
    public Game game() {
        return replay().game();
    }

    /** Starts the game afresh, with all of the record left to {@link #redo}. */
    public void rewind() {
        replay = new Replay(program, setup, steps());
    }

    /** Plays a move, or says why it is refused. An accepted move discards whatever was left to {@link #redo}. */
    public Optional<Refusal> play(Move move) {
        Optional<Refusal> refusal = game().play(move);
        if (refusal.isEmpty()) {
            replay = new Replay(game(), List.of());
        }
        return refusal;
    }

    /** Takes back the last move, and keeps it for {@link #redo}. Returns false if no move has been played. */
    public boolean undo() {
        List<RecordEntry> line = replay().line();
        if (!game().undo()) {
            return false;
        }
        replay = new Replay(game(), line.subList(game().steps().size(), line.size()));
        return true;
    }

    /**
     * Plays the next entry that was taken back or has not been reached. Returns false if there is none, or if it is
     * refused; the {@link #replay} then has the refusal.
     */
    public boolean redo() {
        if (!replay().hasNext()) {
            return false;
        }
        replay().next();
        return replay().orThrow().refusal() == null;
    }

    /** Returns the record of the game as it stands. */
    public GameRecord played() {
        return program.takesMoves() ? game().record() : record;
    }

    /** Saves a game that has been played from this session's starting position. */
    public void save(TargetFile file, GameRecord played) {
        GameSaver.save(file, program, setup.coords(), List.of(describe(played)));
    }

    /**
     * Pairs a game that was played in this session with the input's players and event. The input's result is included
     * only if the game has the same moves as the input.
     */
    public GameSaver.Described describe(GameRecord played) {
        GameInfo info = GameInfo.ofFields(record.info().fields());
        // Some formats, such as GIB, write results in their own way, which another format's reader would not
        // understand. Such a result is replaced by SGF's spelling.
        if (!ResultText.spelled(info.result()).equals(record.result())) {
            info = info.withResult(record.result());
        }
        return new GameSaver.Described(played, parts(played).equals(parts(record)) ? info : info.withResult(""));
    }

    private static List<List<Part>> parts(GameRecord game) {
        return game.moves().stream().map(Move::parts).toList();
    }
}
