package dolduk.app.cli.command;

import static dolduk.diagnostic.text.Messages.tr;
import static dolduk.diagnostic.text.Messages.trc;

import dolduk.app.cli.flags.MaxStatesFlag;
import dolduk.app.cli.flags.PlayerFlags;
import dolduk.app.cli.flags.SearchFlags;
import dolduk.app.cli.flags.StartArguments;
import dolduk.app.cli.json.PlayJson;
import dolduk.app.cli.output.Exit;
import dolduk.app.cli.output.Progress;
import dolduk.app.cli.output.Streams;
import dolduk.app.cli.search.SearchRun;
import dolduk.app.report.ChoiceText;
import dolduk.app.report.SearchText;
import dolduk.diagnostic.Plural;
import dolduk.game.Game;
import dolduk.search.SearchControl;
import dolduk.search.SearchStopped;
import dolduk.search.StartingPoint;
import dolduk.search.StopReason;
import dolduk.search.play.Choice;
import dolduk.search.play.Forfeit;
import dolduk.search.play.Player;
import dolduk.search.play.PlayerSpec;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "best",
        header = "Choose a good move for the side to move.",
        footer = {
            "",
            "Exits with 0 if it has a move, 1 if none is legal, and 3 if the player was cut short or failed.",
            "",
            "Examples:",
            "  dolduk best tictactoe --moves \"B2 A1 C3\" --player perfect",
            "  dolduk best hex --size 7 --moves D4 --player mcts:2s"
        })
final class BestCommand implements Subcommand {
    @Mixin
    StartArguments arguments = new StartArguments();

    @Option(
            names = "--player",
            paramLabel = "P",
            description = PlayerFlags.PLAYER_HELP + " Default: " + PlayerSpec.USUAL + ".")
    String name = PlayerSpec.USUAL;

    @Option(
            names = "--seed",
            paramLabel = "S",
            description = "A whole number that fixes the player's luck. Default: 1.")
    long seed = 1;

    @Mixin
    PlayerFlags players = new PlayerFlags();

    @Mixin
    MaxStatesFlag limit = new MaxStatesFlag();

    @Mixin
    SearchFlags flags = new SearchFlags();

    private record Timed(@Nullable Choice choice, Duration took) {}

    @Override
    public int run(Streams streams) {
        PlayerSpec spec = PlayerSpec.parse(name);
        SearchRun search = new SearchRun(flags, limit.maxStates, arguments.files(), streams);
        StartingPoint start = flags.start(arguments, streams);
        Game game = start.game();
        SearchControl control = search.control();
        long began = System.nanoTime();
        try (Player player = players.player(spec, control)) {
            player.newGame(seed);
            return search.watch(
                    start,
                    spec.kind() == PlayerSpec.Kind.MCTS ? trc("progress", "iterations") : trc("progress", "states"),
                    Progress.UNKNOWN,
                    () -> new Timed(player.choose(start, game.next()).orElse(null), since(began)),
                    found -> show(found, game, search, streams));
        } catch (SearchStopped stopped) {
            printJson(new Timed(null, since(began)), game, stopped.reason(), streams);
            streams.tell(ChoiceText.stopped(stopped.reason(), control.done()));
        } catch (Forfeit forfeit) {
            printJson(new Timed(null, since(began)), game, null, streams);
            streams.tell(ChoiceText.forfeit(tr("the engine"), forfeit.why(), start.setup()));
        }
        return Exit.RUN_TIME;
    }

    private static Duration since(long began) {
        return Duration.ofNanos(System.nanoTime() - began);
    }

    private int show(Timed found, Game game, SearchRun search, Streams streams) {
        Choice choice = found.choice;
        StopReason stop = search.control().stopped();
        printJson(found, game, stop, streams);
        if (!flags.json) {
            streams.printLines(
                    choice == null
                            ? List.of(ChoiceText.noMove(game))
                            : ChoiceText.lines(choice, game.next(), game.setup(), found.took, streams.outStyle()));
        }
        if (choice == null) {
            return Exit.NO;
        }
        search.save(
                StartingPoint.of(game).then(List.of(choice.move())),
                () -> tr("The last move is the choice of {0}.", name));
        if (stop != null) {
            streams.tell(SearchText.stopped(stop, Plural.grouped(choice.iterations(), "iteration")));
        }
        return stop == null ? Exit.FINE : Exit.RUN_TIME;
    }

    private void printJson(Timed found, Game game, @Nullable StopReason stop, Streams streams) {
        if (flags.json) {
            streams.println(PlayJson.choice(found.choice, game.setup(), found.took, stop)
                    .toString());
        }
    }
}
