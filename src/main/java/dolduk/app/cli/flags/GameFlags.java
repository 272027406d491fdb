package dolduk.app.cli.flags;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.load.BoardFit;
import dolduk.app.load.RecordLoading;
import dolduk.board.Colour;
import dolduk.board.Coords;
import dolduk.board.Position;
import dolduk.board.Size;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.UserError;
import dolduk.game.Program;
import dolduk.game.Setup;
import dolduk.record.GameRecord;
import dolduk.search.StartingPoint;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say how a game starts. */
public final class GameFlags {
    @Option(
            names = "--size",
            paramLabel = "N|RxC",
            converter = FlagValues.BoardSizes.class,
            description = "The board: 9, or rows x columns as in 2x3; for a hexagon or a triangle, its side."
                    + " count, cycle and solve take a list, as in 1x3,2..4. Default: the input's, else the program's.")
    FlagValues.@Nullable Sizes sizes;

    @Option(
            names = "--komi",
            paramLabel = "POINTS",
            converter = FlagValues.Komi.class,
            description = "Added to White's score. Default: the record's, else 0.")
    @Nullable
    Double komi;

    @Option(
            names = "--to-move",
            paramLabel = "SIDE",
            converter = FlagValues.Side.class,
            description = "Who moves first, black or white. Default: as the record says, else black.")
    @Nullable
    Colour toMove;

    @Option(
            names = "--coords",
            paramLabel = "STYLE",
            converter = FlagValues.CoordsStyle.class,
            description =
                    "How points are written: gtp (D4, no column I), renju (with I), top (with I, and row 1 at the top)"
                            + " or rowcol (16,4). Default: the program's, else gtp.")
    @Nullable
    Coords coords;

    @Option(
            names = "--max-steps",
            paramLabel = "N",
            converter = FlagValues.Positive.class,
            description = "Stop a turn after this many steps. Default: 50 million.")
    @Nullable
    Long maxSteps;

    /** These flags, with each value that is not null in place of their own. Another board makes {@code --size} void. */
    public GameFlags overriddenBy(
            boolean otherBoard,
            @Nullable Size size,
            @Nullable Double komi,
            @Nullable Colour toMove,
            @Nullable Coords coords) {
        GameFlags flags = new GameFlags();
        flags.sizes = size != null ? new FlagValues.Sizes(List.of(size)) : otherBoard ? null : sizes;
        flags.komi = komi != null ? komi : this.komi;
        flags.toMove = toMove != null ? toMove : this.toMove;
        flags.coords = coords != null ? coords : this.coords;
        flags.maxSteps = maxSteps;
        return flags;
    }

    /** Whether {@code --size} was given. */
    public boolean fixesSize() {
        return sizes != null;
    }

    /** The sizes that {@code --size} lists, if it lists several; or else none. */
    public List<Size> severalSizes() {
        return sizes == null || sizes.all().size() == 1 ? List.of() : sizes.all();
    }

    /** Goes on as if {@code --size} had named this one alone. */
    public void choose(Size size) {
        sizes = new FlagValues.Sizes(List.of(size));
    }

    public boolean changesStart() {
        return fixesSize() || komi != null || toMove != null;
    }

    public boolean setsLimitOrCoords() {
        return maxSteps != null || coords != null;
    }

    public Coords coords(Program program) {
        return coords == null ? program.coords() : coords;
    }

    /** The record on the program's shape of board. Messages call it by the name. */
    GameRecord fit(String name, GameRecord record, Program program) {
        if (sizes == null && BoardFit.isReplaced(program) && !record.size().equals(program.size())) {
            throw new UserError(
                    name,
                    tr("the board is {0}, but --board says {1}", record.size(), program.shape()),
                    tr("give --board the input's size"));
        }
        return new BoardFit(name, program, coords(program)).fit(record);
    }

    /** The board when no input names one. */
    public Size size(Program program) {
        if (!severalSizes().isEmpty()) {
            throw new UserError(
                    tr("--size lists several sizes, and only count, cycle and solve take a list"), tr("give one size"));
        }
        return sizes == null
                ? program.size()
                : program.shape().resized(sizes.all().get(0)).size();
    }

    /** The record of a game that has not begun. */
    public GameRecord emptyRecord(Program program) {
        return GameRecord.of(Position.empty(size(program)), null, 0, List.of());
    }

    /** The record with what the flags override. */
    public GameRecord applyTo(GameRecord record) {
        if (toMove == null && komi == null) {
            return record;
        }
        return new GameRecord(
                record.start(),
                toMove == null ? record.toMove() : toMove,
                komi == null ? record.komi() : komi,
                record.steps(),
                record.warnings(),
                record.infoReader(),
                record.marks(),
                record.settings());
    }

    /** How to start the record's game, before any of its moves. */
    public Setup setup(Program program, GameRecord record) {
        return setup(program, record, record.start()).on(program);
    }

    /** The same for any board. */
    Function<Position, Setup> startOn(Program program, GameRecord record) {
        return board -> setup(program, record, board).on(program);
    }

    /** {@link RecordLoading#whole} under these flags. */
    public StartingPoint whole(String name, Program program, GameRecord record, List<Problem> warnings) {
        return RecordLoading.whole(name, program, applyTo(record), startOn(program, record), warnings);
    }

    /** How to start the record's game on another board. */
    public Setup setup(Program program, GameRecord record, Position board) {
        Setup setup = RecordLoading.setup(applyTo(record), board, coords(program));
        return maxSteps == null ? setup : setup.withMaxSteps(maxSteps);
    }
}
