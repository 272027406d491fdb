package dolduk.app.cli.flags;

import dolduk.app.cli.input.Opener;
import dolduk.app.cli.output.Streams;
import dolduk.board.Shape;
import dolduk.diagnostic.UserError;
import dolduk.game.Settings;
import dolduk.record.OptionSetting;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say how a program is loaded. */
public final class ProgramFlags {
    public static final String PROGRAM_HELP = "A file, or a shipped program: {programs}.";

    @Option(names = "--set", paramLabel = "NAME=VALUE", description = "Change one of the program's options.")
    private List<String> options = new ArrayList<>();

    @Option(
            names = "--board",
            paramLabel = "BOARD",
            description = "Replace the program's board, as in \"9 by 9 torus\", \"11 by 11 hex\" or \"hexagon 5\".")
    private @Nullable String board;

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            converter = FlagValues.Encoding.class,
            description = "The encoding of programs and records, such as cp949 or shift_jis. Default: detected.")
    @Nullable
    Charset encoding;

    @Option(names = "--strict", description = "Treat the program's warnings as errors.")
    public boolean strict;

    public Settings settings() {
        Settings settings = options(options).withEncoding(encoding);
        try {
            return settings.withBoard(board == null ? null : Shape.parse(board));
        } catch (UserError wrong) {
            throw new UserError(
                    "--board", wrong.problem().message(), wrong.problem().hint());
        }
    }

    /** Reads the values of {@code --set}, or of a flag like it. */
    static Settings options(List<String> typed) {
        Settings settings = Settings.NONE;
        for (String text : typed) {
            OptionSetting option = OptionSetting.typed(text);
            settings = settings.withOption(option.name(), option.value());
        }
        return settings;
    }

    /** Returns the opener for a command that has these flags and those of a game, but reads no input. */
    public Opener opener(GameFlags game, Streams streams) {
        return new Opener(settings().overriddenBy(game.settings()), strict, streams);
    }
}
