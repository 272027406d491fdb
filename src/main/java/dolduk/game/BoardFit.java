package dolduk.game;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Coords;
import dolduk.board.Point;
import dolduk.board.Position;
import dolduk.board.Shape;
import dolduk.diagnostic.Plural;
import dolduk.diagnostic.UserError;
import dolduk.record.GameRecord;
import dolduk.record.RecordEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Converts a game record to the shape of board that a program declares, or reports why the record does not fit. */
final class BoardFit {
    private final String name;
    private final Program program;
    private final Coords coords;

    /**
     * @param name the record's name in messages
     */
    BoardFit(String name, Program program, Settings resolved) {
        this.name = name;
        this.program = program;
        this.coords = Objects.requireNonNull(resolved.coords());
    }

    /** Tells whether a shape is a plain rectangle, which is all that most formats can describe. */
    static boolean isPlain(Shape shape) {
        return shape.kind() == Shape.Kind.SQUARE && !shape.torus() && shape.isFull();
    }

    /**
     * Returns the record converted to the program's board.
     *
     * @param user the user's own settings, which show whether {@code --board} or {@code --size} was given
     */
    GameRecord fit(GameRecord record, Settings user) {
        Position start = record.start();
        Position board = Position.empty(shape(record, user));
        requireStonesOn(board, start.geometry().points(start.holding(Position.BLACK)), 0);
        requireStonesOn(board, start.geometry().points(start.holding(Position.WHITE)), 0);
        for (Map.Entry<String, List<Point>> mark : record.marks().entrySet()) {
            requireShown(mark.getKey());
            requireStonesOn(board, mark.getValue(), 0);
        }
        List<RecordEntry> steps = new ArrayList<>(record.steps().size());
        int moves = 0;
        for (RecordEntry step : record.steps()) {
            steps.add(step instanceof RecordEntry.Setup stones ? fit(stones, board, moves) : step);
            moves += step instanceof RecordEntry.Play ? 1 : 0;
        }
        try {
            Position whole = start.on(program.shape()).equipped(program.equipment());
            return record.withStart(whole).withSteps(steps);
        } catch (UserError misfit) {
            throw new UserError(
                    name, misfit.problem().message(), misfit.problem().hint());
        }
    }

    private Shape shape(GameRecord record, Settings user) {
        Shape recorded = record.start().geometry().shape();
        Shape own = program.shape();
        if (user.board() != null && user.size() == null && !record.size().equals(own.size())) {
            throw new UserError(
                    name,
                    tr("the board is {0}, but --board says {1}", record.size(), own),
                    tr("give --board the input's size"));
        }
        if (user.board() == null && !isPlain(recorded) && !recorded.isSameKind(own)) {
            throw new UserError(
                    name,
                    tr("the game is on the board {0}, and {1} declares {2}", recorded, program.name(), own),
                    tr("add --board \"{0}\"", recorded));
        }
        try {
            return own.within(recorded.size());
        } catch (UserError misfit) {
            throw new UserError(
                    name, misfit.problem().message(), misfit.problem().hint());
        }
    }

    private void requireShown(String character) {
        if (program.equipment().layerOf(character) >= 0) {
            return;
        }
        throw new UserError(
                name,
                tr("the position has points marked {0}, and {1} has no such mark", character, program.name()),
                tr("a program declares one as in show KINGS as \"{0}\"", character));
    }

    private RecordEntry.Setup fit(RecordEntry.Setup stones, Position board, int moves) {
        requireStonesOn(board, stones.black(), moves);
        requireStonesOn(board, stones.white(), moves);
        stones.marks().forEach((sign, points) -> {
            requireShown(sign);
            requireStonesOn(board, points, moves);
        });
        return new RecordEntry.Setup(
                stones.black(),
                stones.white(),
                stones.empty().stream().filter(board::contains).toList(),
                stones.toMove(),
                stones.marks(),
                stones.numbers());
    }

    private void requireStonesOn(Position board, List<Point> stones, int moves) {
        for (Point stone : stones) {
            if (!board.contains(stone)) {
                String point = coords.format(stone, board.size());
                Shape shape = board.geometry().shape();
                throw new UserError(
                        name,
                        moves == 0
                                ? tr("the stone at {0} is off the board, {1}", point, shape)
                                : tr(
                                        "the stone at {0}, set up after {1}, is off the board, {2}",
                                        point, Plural.of(moves, "move"), shape),
                        "");
            }
        }
    }
}
