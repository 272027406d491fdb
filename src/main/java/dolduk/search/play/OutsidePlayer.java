package dolduk.search.play;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Colour;
import dolduk.board.Coords;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.board.Position;
import dolduk.board.Size;
import dolduk.diagnostic.Digits;
import dolduk.diagnostic.UserError;
import dolduk.game.Setup;
import dolduk.record.RecordEntry;
import dolduk.search.EngineTracker;
import dolduk.search.SearchControl;
import dolduk.search.SearchStopped;
import dolduk.search.StartingPoint;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * This player is an outside engine that speaks the Go Text Protocol. It is sent the moves that it has not yet seen, and
 * is restarted after it has crashed or timed out.
 */
public final class OutsidePlayer implements Player {
    public static final Duration USUAL_PATIENCE = Duration.ofMinutes(1);

    private final String command;
    private final Duration timeout;
    private final SearchControl control;
    private final EngineTracker tracker;
    private @Nullable EngineProcess process;

    /** This is the game as the engine knows it, or null if its board must be set up again. */
    private @Nullable StartingPoint told;

    private OutsidePlayer(String command, Duration timeout, SearchControl control) {
        this.command = command;
        this.timeout = timeout;
        this.control = control;
        this.tracker = new EngineTracker(control);
        this.process = new EngineProcess(command, timeout, control);
    }

    /**
     * Creates the player that the spec names, whether it is an outside engine or built in.
     *
     * @param timeout how long an engine may take to answer a command
     * @throws UserError if an engine cannot be started
     */
    public static Player orBuiltIn(PlayerSpec spec, SearchControl control, Duration timeout) {
        return spec.kind() == PlayerSpec.Kind.GTP
                ? new OutsidePlayer(spec.command(), timeout, control)
                : spec.builtIn(control);
    }

    @Override
    public void newGame(long seed) {
        told = null;
    }

    @Override
    public Optional<Choice> choose(StartingPoint place, Colour side) {
        if (tracker.legalMoves(place, side).isEmpty()) {
            return Optional.empty();
        }
        StartingPoint known = told;
        told = null;
        String answer;
        try {
            catchUp(known, place);
            answer = require("genmove " + side);
        } catch (Forfeit | SearchStopped outOfStep) {
            engine().kill();
            process = null;
            throw outOfStep;
        }
        Move move = legal(answer, place, side);
        told = place.then(List.of(move.by(side)));
        return Optional.of(Choice.of(move));
    }

    @Override
    @SuppressWarnings("Untranslated") // The command is in GTP's own words.
    public Optional<List<Point>> deadStones(StartingPoint end) {
        StartingPoint known = told;
        told = null;
        try {
            catchUp(known, end);
            EngineProcess.Response response = engine().ask("final_status_list dead");
            List<String> words = Stream.of(response.text().split("\\s+"))
                    .filter(word -> !word.isEmpty())
                    .toList();
            List<Point> stones = words.stream()
                    .flatMap(word -> vertices(end).parse(word).stream())
                    .flatMap(move -> move.points().stream())
                    .filter(end.setup().position()::contains)
                    .toList();
            return response.succeeded() && stones.size() == words.size() ? Optional.of(stones) : Optional.empty();
        } catch (Forfeit outOfStep) {
            engine().kill();
            process = null;
            return Optional.empty();
        }
    }

    private void catchUp(@Nullable StartingPoint known, StartingPoint place) {
        List<Move> moves = known == null ? null : place.movesSince(known).orElse(null);
        if (moves == null || moves.stream().anyMatch(move -> move.colour() == null)) {
            moves = colouredMoves(place);
            setUp(place, place.setup().position());
        }
        for (Move move : moves) {
            if (!vertices(place).isSwap(move)) {
                require(play(move, place));
            } else if (!engine().ask(play(move, place)).succeeded()) {
                // If the engine does not know Hex's swap move, it is given the position that results from the swap
                // instead.
                setUp(place, tracker.at(place).position());
                return;
            }
        }
    }

    private static List<Move> colouredMoves(StartingPoint place) {
        List<RecordEntry> steps = StartingPoint.of(place.game()).record().steps();
        List<Move> moves = RecordEntry.moves(steps);
        if (moves.size() < steps.size()) {
            throw new UserError(
                    tr("GTP cannot tell an engine of stones that are set up in the middle of a game"),
                    tr("start from a board, or from a record that has only moves"));
        }
        return moves;
    }

    /** Starts a new game in the engine, and plays the position's stones. */
    private void setUp(StartingPoint place, Position position) {
        Setup setup = place.setup();
        Size size = position.size();
        if (size.rows() == size.columns()) {
            require("boardsize " + size.rows());
        } else {
            // Hex engines accept two numbers. GTP itself has only square boards, so a refusal is ignored: any other
            // engine must have been started on the right board.
            engine().ask("boardsize " + size.columns() + " " + size.rows());
        }
        require("clear_board");
        String komi = "komi " + Digits.plain(setup.komi());
        if (setup.komi() == 0) {
            // The response is ignored, because an engine for a game with no score need not know the komi command.
            engine().ask(komi);
        } else {
            require(komi);
        }
        for (Colour colour : Colour.values()) {
            for (Point stone : position.stones(colour)) {
                require(play(Move.at(stone).by(colour), place));
            }
        }
    }

    private static String play(Move move, StartingPoint place) {
        return "play " + move.colour() + " " + vertices(place).format(move);
    }

    /**
     * Returns the notation in which moves are sent to the engine. It uses the user's coordinates, unless those are
     * {@code row,column}, which no engine reads.
     */
    private static Vertices vertices(StartingPoint place) {
        Setup setup = place.setup();
        boolean isChosen = setup.coords() != place.program().coords() && setup.coords() != Coords.ROWCOL;
        Coords usual = Vertices.usualCoords(place.program(), setup.position().size());
        return new Vertices(place.program(), isChosen ? setup : setup.withCoords(usual));
    }

    private Move legal(String answer, StartingPoint place, Colour side) {
        if (answer.equalsIgnoreCase("resign")) {
            throw new Forfeit(new Forfeit.Resigned());
        }
        Move move = vertices(place).parse(answer).orElseThrow(() -> new Forfeit(new Forfeit.NoMove(answer)));
        if (!tracker.legalMoves(place, side).contains(move)) {
            throw new Forfeit(
                    new Forfeit.RefusedMove(place.game().play(move.by(side)).orElseThrow()));
        }
        return move;
    }

    private String require(String request) {
        EngineProcess.Response response = engine().ask(request);
        if (!response.succeeded()) {
            throw new Forfeit(new Forfeit.Rejected(request, response.text()));
        }
        return response.text();
    }

    private EngineProcess engine() {
        if (process == null) {
            process = new EngineProcess(command, timeout, control);
        }
        return process;
    }

    @Override
    public void close() {
        if (process != null) {
            process.close();
            process = null;
        }
    }
}
