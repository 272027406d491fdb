package dolduk.app.gtp;

import dolduk.board.Bits;
import dolduk.board.Colour;
import dolduk.board.Coords;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.board.Position;
import dolduk.board.Size;
import dolduk.diagnostic.UserError;
import dolduk.game.Game;
import dolduk.game.Program;
import dolduk.game.Session;
import dolduk.game.Settings;
import dolduk.record.GameRecord;
import dolduk.record.Handicap;
import dolduk.record.input.InputGame;
import dolduk.record.input.InputGames;
import dolduk.record.read.ReadOptions;
import dolduk.search.play.Vertices;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Holds the game in play, and starts new games. If a new game fails to start, the old one stays in play. */
@SuppressWarnings("Untranslated") // GTP answers in English.
final class GtpSession {
    private final Program program;
    private final Settings settings;
    private final Size firstSize;
    private final GtpClock clock = new GtpClock();
    private GtpGame current;

    /** This is how the controller names hexagonal cells, or null until it has shown which GUI it is. */
    private @Nullable Coords hexCoords;

    GtpSession(Program program, Settings settings) {
        this.program = program;
        this.settings = settings;
        this.firstSize = settings.sizeFor(program);
        this.current = new GtpGame(Session.open(program, withUsualCoords(settings.forOtherInputs(), firstSize)));
    }

    GtpGame current() {
        return current;
    }

    GtpClock clock() {
        return clock;
    }

    /** Notes how the controller names hexagonal cells. GoGui names them like a Go board's points, and HexGui from the top. */
    void nameHexCells(Coords coords) {
        hexCoords = coords;
        replace(current);
    }

    Game game() {
        return current.game();
    }

    Size size() {
        return game().position().size();
    }

    /**
     * Answers {@code boardsize} with one number. If the number equals the longer side of the session's first board,
     * that board's dimensions are used, so a controller that knows only square boards can play on a rectangle.
     */
    void resize(int side) throws GtpFailure {
        boolean keeps = side == Math.max(firstSize.rows(), firstSize.columns());
        resize(keeps ? firstSize.columns() : side, keeps ? firstSize.rows() : side);
    }

    void resize(int columns, int rows) throws GtpFailure {
        if (Math.min(columns, rows) < 1 || Math.max(columns, rows) > Size.MAX) {
            throw new GtpFailure("unacceptable size", "a board's side is from 1 to " + Size.MAX);
        }
        try {
            clear(program.shape().within(new Size(rows, columns)).size());
        } catch (UserError misfit) {
            throw new GtpFailure("unacceptable size", misfit.problem().message());
        }
    }

    void clear(Size size) {
        replace(start(Position.empty(size), Settings.NONE));
        clock.restart();
    }

    /** Starts a game with the current komi. If {@code first} is null, the settings or the program decide who moves first. */
    private GtpGame start(Position position, Settings more) {
        Settings asked = settingsOn(position.size())
                .overriddenBy(more.withKomi(game().setup().komi()));
        return new GtpGame(Session.open(
                program,
                InputGame.of("", GameRecord.of(position, null, 0, List.of())),
                withUsualCoords(asked, position.size())));
    }

    private Settings withUsualCoords(Settings asked, Size size) {
        return Settings.NONE.withCoords(Vertices.usualCoords(program, size)).overriddenBy(asked);
    }

    /** The controller decides the size of the board, so the command line's size holds only for the first game. */
    private Settings settingsOn(Size size) {
        return settings.withSize(null)
                .withBoard(settings.board() == null ? null : program.shape().within(size));
    }

    /** Opens a file's first or chosen game. The game keeps the current board size unless the file gives a size. */
    Session open(Path file) {
        Settings asked = settingsOn(size());
        ReadOptions reading = asked.withBoard(program.shape().within(size())).readOptions(program);
        InputGames games = new InputGames(List.of(file.toString()), InputStream.nullInputStream(), reading);
        InputGame input = games.only(settings.game()).first();
        return Session.open(
                program, input, withUsualCoords(asked, input.orThrow().size()));
    }

    void replace(GtpGame game) {
        current = game;
        if (hexCoords != null && game.vertices().isHexDialect()) {
            game.useCoords(hexCoords);
        }
    }

    private int points() {
        return Bits.count(game().position().geometry().all());
    }

    List<Point> fixedHandicap(int stones) throws GtpFailure {
        requireRoom(stones, mostFixed());
        return setHandicap(Handicap.points(size().rows(), stones));
    }

    /** Places a handicap on the standard points, and puts any further stones on random points. */
    List<Point> freeHandicap(int stones, Random random) throws GtpFailure {
        requireRoom(stones, points() - 1);
        int fixed = Math.min(stones, mostFixed());
        List<Point> points = new ArrayList<>(fixed < 2 ? List.of() : Handicap.points(size().rows(), fixed));
        List<Point> others = new ArrayList<>(current.emptyPoints());
        others.removeAll(points);
        Collections.shuffle(others, random);
        points.addAll(others.subList(0, stones - points.size()));
        return setHandicap(points);
    }

    void chosenHandicap(List<Move> vertices) throws GtpFailure {
        requireEmpty();
        List<Point> points = new ArrayList<>();
        for (Move vertex : vertices) {
            Point point = vertex.point();
            if (point != null && vertex.isPlain() && game().position().contains(point)) {
                points.add(point);
            }
        }
        if (new HashSet<>(points).size() != vertices.size() || points.size() < 2 || points.size() >= points()) {
            throw new GtpFailure("bad vertex list", "name two or more different points of the board, but not all");
        }
        setHandicap(points);
    }

    private int mostFixed() {
        return program.shape().isFull() && size().rows() == size().columns() ? Handicap.most(size().rows()) : 0;
    }

    private void requireRoom(int stones, int most) throws GtpFailure {
        requireEmpty();
        if (stones < 2 || stones > most) {
            String detail = most < 2 ? "this board takes no such handicap" : "this board takes from 2 to " + most;
            throw new GtpFailure("invalid number of stones", detail);
        }
    }

    private void requireEmpty() throws GtpFailure {
        if (current.emptyPoints().size() < points()) {
            throw new GtpFailure("board not empty");
        }
    }

    private List<Point> setHandicap(List<Point> points) {
        replace(start(
                Position.empty(size()).with(Colour.BLACK, points),
                Settings.NONE.withFirst(Colour.WHITE).withHandicap(points.size())));
        return points;
    }
}
