package dolduk.app.cli.command;

import static dolduk.diagnostic.text.Messages.tr;
import static dolduk.diagnostic.text.Messages.trc;

import dolduk.app.cli.flags.PlayerFlags;
import dolduk.app.cli.json.PlayJson;
import dolduk.app.cli.output.Exit;
import dolduk.app.cli.output.Progress;
import dolduk.app.cli.output.Streams;
import dolduk.app.cli.search.SearchArguments;
import dolduk.app.cli.search.SearchRun;
import dolduk.app.report.ChoiceText;
import dolduk.app.report.Json;
import dolduk.diagnostic.Plural;
import dolduk.game.Game;
import dolduk.search.Outcome;
import dolduk.search.StartingPoint;
import dolduk.search.play.BestMove;
import dolduk.search.play.Choice;
import dolduk.search.play.Player;
import dolduk.search.play.PlayerSpec;
import java.util.List;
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
    SearchArguments arguments = new SearchArguments();

    @Override
    public int run(Streams streams) {
        PlayerSpec spec = PlayerSpec.parse(name);
        return arguments.once(streams, (search, start) -> {
            Game game = start.game();
            try (Player player = players.player(spec, search.control())) {
                player.newGame(seed);
                return search.sample(
                        start,
                        spec.kind() == PlayerSpec.Kind.MCTS ? trc("progress", "iterations") : trc("progress", "states"),
                        Progress.UNKNOWN,
                        () -> BestMove.ask(player, start, game.next(), search.control()),
                        outcome -> show(outcome, game, search, streams));
            }
        });
    }

    private int show(Outcome<BestMove> outcome, Game game, SearchRun search, Streams streams) {
        BestMove best = outcome.best();
        Choice choice = best == null ? null : best.choice();
        Json json = PlayJson.choice(choice, game.setup(), outcome);
        List<String> lines = ChoiceText.lines(outcome, game, search.style());
        if (best == null || best.forfeit() != null) {
            search.print(json, List.of());
            streams.tellLines(lines);
            return Exit.RUN_TIME;
        }
        search.print(json, lines);
        if (choice == null) {
            return Exit.NO;
        }
        search.save(
                StartingPoint.of(game).then(List.of(choice.move())),
                () -> tr("The last move is the choice of {0}.", name));
        return search.finish(outcome, Plural.grouped(choice.iterations(), "iteration"));
    }
}
