package dolduk.app.cli.flags;

import dolduk.app.cli.input.Opener;
import dolduk.app.cli.output.Streams;
import dolduk.board.Size;
import dolduk.game.Settings;
import picocli.CommandLine.Mixin;

/** All the flags that go into a game's {@link Settings}. */
public final class SessionFlags {
    @Mixin
    InputFlags input = new InputFlags();

    @Mixin
    ProgramFlags loading = new ProgramFlags();

    @Mixin
    public GameFlags game = new GameFlags();

    public Opener opener(Streams streams) {
        return opener(game.settings(), streams);
    }

    /** Returns the opener for one of the sizes that {@code --size} lists. */
    public Opener opener(Size size, Streams streams) {
        return opener(game.settings(size), streams);
    }

    private Opener opener(Settings start, Streams streams) {
        return new Opener(
                loading.settings().overriddenBy(input.settings()).overriddenBy(start), loading.strict, streams);
    }
}
