package dolduk.app.cli.flags;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.cli.output.Streams;
import dolduk.app.report.MatchText;
import dolduk.app.web.page.Page;
import dolduk.app.web.page.PageText;
import dolduk.board.Colour;
import dolduk.diagnostic.UserError;
import dolduk.game.GameSaver;
import dolduk.game.Program;
import dolduk.record.GameInfo;
import dolduk.record.GameRecord;
import dolduk.record.ResultText;
import dolduk.record.TargetFile;
import dolduk.record.input.InputFiles;
import dolduk.record.read.Format;
import dolduk.search.StartingPoint;
import dolduk.search.match.Match;
import dolduk.search.match.MatchGame;
import dolduk.search.match.Standings;
import dolduk.search.play.Forfeit;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Declares {@code --save} and {@code --html}, which write the game that a search finds. */
public final class SaveFlags {
    @Option(
            names = "--save",
            paramLabel = "FILE",
            description = "Write the game that was found, or that met a run-time error, for 'dolduk debug'."
                    + " It is a move list if FILE ends in .moves, or if the game has no format of its own.")
    @Nullable
    String file;

    @Mixin
    PageFlag page = new PageFlag();

    public boolean isWanted() {
        return file != null || page.isWanted();
    }

    /** Checks that the output files can be written, so that a mistake is reported before a long search. The sources are the files and folders that the command reads. */
    public void check(List<String> sources, Streams streams) {
        if (isWanted()) {
            streams.outlastReaders(Long.MAX_VALUE);
        }
        page.check(sources, file);
        if (file == null) {
            return;
        }
        TargetFile target = page.output.target("--save", file, "game.sgf", sources);
        for (String source : sources) {
            if (holds(InputFiles.path(source), target.path())) {
                throw new UserError(
                        tr("--save would overwrite {0}, which this command reads", file), tr("name another file"));
            }
        }
        GameSaver.check(target);
    }

    /** Tells whether the file exists and either is {@code source} or lies inside the folder {@code source}. */
    private static boolean holds(Path source, Path file) {
        try {
            return file.toRealPath().startsWith(source.toRealPath());
        } catch (IOException missing) {
            return false;
        }
    }

    /**
     * Writes the game and its page, if they were asked for. The page also shows the game under the other programs.
     *
     * @param origin the name of the record that the game comes from, or null
     * @param given that record's details, from which the players, event and date are copied
     * @param loop how many of the game's last moves form a cycle, or 0 if none do
     */
    public void write(
            StartingPoint game,
            @Nullable String origin,
            GameInfo given,
            List<Program> others,
            Supplier<String> comment,
            int loop,
            Streams streams) {
        GameInfo info =
                new GameInfo(given.black(), given.white(), given.event(), given.date(), "", Map.of(0, comment.get()));
        save(game, List.of(new GameSaver.Described(game.record(), info)), streams);
        List<Program> programs = new ArrayList<>(List.of(game.program()));
        programs.addAll(others);
        Supplier<String> title = () -> origin == null || origin.equals("-")
                ? tr("The game found")
                : tr("The game found from {0}", PageText.fileName(origin));
        page.write(
                new Page.About(title, () -> List.of(comment.get()), GameInfo.NONE, loop),
                programs,
                game.setup(),
                game.steps());
    }

    public boolean savesGames() {
        return file != null;
    }

    /** Writes a match's games and its report, if they were asked for. */
    public void write(Match match, Standings standings, Streams streams) {
        List<GameSaver.Described> games = new ArrayList<>();
        for (MatchGame game : standings.games()) {
            GameRecord played = match.start().then(game.moves()).record();
            games.add(new GameSaver.Described(
                    played.withFacts(played.facts().withAgreed(game.agreed())), describe(match, game)));
        }
        save(match.start(), games, streams);
        page.write(match, standings);
    }

    /** Names the players, and gives the result of a game that was resigned or forfeited, which the program cannot know. */
    private static GameInfo describe(Match match, MatchGame game) {
        boolean aIsBlack = game.colourOfA() == Colour.BLACK;
        return new GameInfo(
                String.valueOf(aIsBlack ? match.a() : match.b()),
                String.valueOf(aIsBlack ? match.b() : match.a()),
                "",
                "",
                game.disputed()
                        ? ResultText.UNKNOWN
                        : game.forfeit() == null
                                ? ""
                                : game.result() + (game.forfeit() instanceof Forfeit.Resigned ? "R" : "F"),
                Map.of(0, MatchText.comment(match, game)));
    }

    private void save(StartingPoint start, List<GameSaver.Described> games, Streams streams) {
        if (file != null) {
            streams.flush();
            Format format = GameSaver.save(
                    new TargetFile(InputFiles.path(file), page.output.force),
                    start.program(),
                    start.setup().coords(),
                    games);
            streams.note(format == Format.MOVES ? tr("saved to {0} as a move list", file) : tr("saved to {0}", file));
        }
    }
}
