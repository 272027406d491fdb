package dolduk.app.cli.flags;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Colour;
import dolduk.board.Coords;
import dolduk.board.Size;
import dolduk.diagnostic.UserError;
import dolduk.game.Settings;
import java.util.List;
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
            description = "Added to White's score. Default: the record's, else the program's.")
    @Nullable
    Double komi;

    @Option(
            names = "--handicap",
            paramLabel = "N",
            converter = FlagValues.HandicapStones.class,
            description = "The number of handicap stones, for scoring; it places none. Default: the record's, else 0.")
    @Nullable
    Integer handicap;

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

    /** Returns the sizes that {@code --size} lists, which may be none. */
    public List<Size> sizes() {
        return sizes == null ? List.of() : sizes.all();
    }

    /** Returns the settings that these flags give, using {@code size} instead of the list in {@code --size}. */
    Settings settings(@Nullable Size size) {
        return Settings.NONE
                .withSize(size)
                .withKomi(komi)
                .withHandicap(handicap)
                .withFirst(toMove)
                .withCoords(coords)
                .withMaxSteps(maxSteps);
    }

    /** Returns what these flags say, for a command that takes at most one size. */
    public Settings settings() {
        if (sizes().size() > 1) {
            throw new UserError(
                    tr("--size lists several sizes, and only count, cycle and solve take a list"), tr("give one size"));
        }
        return settings(sizes == null ? null : sizes().get(0));
    }

    public boolean changesStart() {
        return sizes != null || komi != null || handicap != null || toMove != null;
    }

    public boolean setsLimitOrCoords() {
        return maxSteps != null || coords != null;
    }
}
