package dolduk.app.cli.flags;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.web.page.MatchPage;
import dolduk.app.web.page.Page;
import dolduk.diagnostic.UserError;
import dolduk.game.Program;
import dolduk.game.Setup;
import dolduk.record.Checksum;
import dolduk.record.RecordEntry;
import dolduk.record.TargetFile;
import dolduk.record.input.InputFiles;
import dolduk.search.match.Match;
import dolduk.search.match.Standings;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Declares {@code --html FILE} for the commands that have a game to show. */
public final class PageFlag {
    @Option(names = "--html", paramLabel = "FILE", description = "Write a web page that replays the game.")
    @Nullable
    String file;

    @Mixin
    OutputFlags output = new OutputFlags();

    public boolean isWanted() {
        return file != null;
    }

    /**
     * Fails now, before any work is done, if {@code --html} names a file that cannot be written or that the command
     * also uses.
     */
    public void check(List<String> used, @Nullable String alsoUsed) {
        if (file != null) {
            output.page(
                    "--html",
                    file,
                    "game.html",
                    Stream.concat(used.stream(), Stream.ofNullable(alsoUsed)).toList());
        }
    }

    /** Fails if a page was asked for. The caller has found several games in the input, and a page shows only one. */
    public void refuseSeveral() {
        if (file != null) {
            throw new UserError(
                    tr("--html replays one game, and the input holds several"), tr("choose one with --game N"));
        }
    }

    /** Writes a match's report, if a page was asked for. */
    void write(Match match, Standings standings) {
        if (file != null) {
            write(file, MatchPage.of(match, standings));
        }
    }

    /** Writes the page, if one was asked for. It shows the game under each of the programs. */
    public void write(Page.About about, List<Program> programs, Setup setup, List<RecordEntry> steps) {
        if (file != null) {
            write(file, Page.of(about, programs, setup, steps));
        }
    }

    private void write(String name, String page) {
        new TargetFile(InputFiles.path(name), output.force).write(Checksum.HTML.addTo(page));
    }
}
