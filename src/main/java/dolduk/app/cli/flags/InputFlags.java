package dolduk.app.cli.flags;

import dolduk.game.Settings;
import dolduk.record.read.Format;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that say how input is read, and {@code --moves}. */
public final class InputFlags {
    @Option(
            names = "--moves",
            paramLabel = "MOVES",
            description = "Moves to play after the input, or alone, as in \"D4 Q16 pass\".")
    @Nullable
    String moves;

    @Option(
            names = "--agree",
            paramLabel = "POINTS",
            description = "The points agreed on at the end, such as dead stones, as in \"C3 D4\".")
    @Nullable
    String agreed;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            converter = FlagValues.InputFormat.class,
            description = "{formats}. Default: detected from the content.")
    @Nullable
    Format format;

    @Mixin
    GameNumberFlag game = new GameNumberFlag();

    Settings settings() {
        return Settings.NONE
                .withMoves(moves)
                .withAgreed(agreed)
                .withFormat(format)
                .withGame(game.number);
    }
}
