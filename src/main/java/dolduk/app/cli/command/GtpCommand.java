package dolduk.app.cli.command;

import static dolduk.diagnostic.text.Messages.tr;
import static java.nio.charset.StandardCharsets.UTF_8;

import dolduk.app.cli.flags.GameFlags;
import dolduk.app.cli.flags.GameNumberFlag;
import dolduk.app.cli.flags.OutputFlags;
import dolduk.app.cli.flags.PlayerFlags;
import dolduk.app.cli.flags.ProgramFlags;
import dolduk.app.cli.input.Opener;
import dolduk.app.cli.output.Exit;
import dolduk.app.cli.output.Streams;
import dolduk.app.cli.output.Version;
import dolduk.app.gtp.GtpEngine;
import dolduk.diagnostic.UserError;
import dolduk.game.Program;
import dolduk.search.play.Opponent;
import dolduk.search.play.PlayerSpec;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Objects;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "gtp",
        header = "Referee or play for a Go GUI or match runner, over the Go Text Protocol.",
        footer = {
            "",
            "Commands come on stdin; list_commands names them all.",
            "",
            "Examples:",
            "  dolduk gtp go --set KO=positional",
            "  dolduk gtp gomoku --player mcts:2s",
            "  echo \"genmove black\" | dolduk gtp othello"
        })
final class GtpCommand implements Subcommand {
    @Parameters(paramLabel = "PROGRAM", description = ProgramFlags.PROGRAM_HELP)
    String name = "";

    @Mixin
    ProgramFlags loading = new ProgramFlags();

    @Mixin
    GameFlags game = new GameFlags();

    @Option(names = "--seed", paramLabel = "S", description = "Make genmove choose the same moves in every run.")
    @Nullable
    Long seed;

    @Option(
            names = "--player",
            paramLabel = "P",
            description = "Who answers genmove: " + PlayerFlags.PLAYER_HELP + " Default: mcts.")
    @Nullable
    String player;

    @Mixin
    PlayerFlags players = new PlayerFlags();

    @Mixin
    OutputFlags output = new OutputFlags();

    @Mixin
    GameNumberFlag loaded = new GameNumberFlag();

    @Override
    public int run(Streams streams) {
        Opener opener = loading.opener(game, streams);
        Program program = opener.load(name);
        Opener.requireMoves(
                program,
                tr("{0} has no get, so it takes no moves", program.name()),
                tr("it judges a position: use 'dolduk run'"));
        try (Opponent opponent = players.opponent(playerName(), seed)) {
            GtpEngine engine = new GtpEngine(
                    program,
                    opener.settings().withGame(loaded.number),
                    opponent,
                    Objects.requireNonNullElse(Version.number(), ""),
                    seed == null ? new Random() : new Random(seed),
                    streams::tell);
            engine.setForce(output.force);
            engine.serve(new BufferedReader(new InputStreamReader(streams.in(), UTF_8)), response -> {
                streams.println(response + "\n");
                streams.flush();
            });
        } catch (IOException e) {
            throw UserError.ofIo("stdin", tr("cannot read it"), e);
        }
        return Exit.FINE;
    }

    /**
     * Returns the player to use. A user who gives a seed wants the same moves in every run, which a player limited by
     * time cannot give.
     */
    private String playerName() {
        return player != null ? player : seed == null ? PlayerSpec.BY_THE_CLOCK : "mcts:1000";
    }
}
