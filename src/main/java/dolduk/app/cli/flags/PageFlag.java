package dolduk.app.cli.flags;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.web.page.MatchPage;
import dolduk.app.web.page.Page;
import dolduk.diagnostic.UserError;
import dolduk.game.Program;
import dolduk.game.Setup;
import dolduk.record.AtomicFile;
import dolduk.record.RecordEntry;
import dolduk.record.input.InputFiles;
import dolduk.search.match.Match;
import dolduk.search.match.Standings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Declares {@code --html FILE} for the commands that have a game to show. */
public final class PageFlag {
    @Option(names = "--html", paramLabel = "FILE", description = "Write a web page that replays the game.")
    @Nullable
    String file;

    public boolean isWanted() {
        return file != null;
    }

    /** Fails now, before any work is done, if the page could not be written or would destroy one of the named files. */
    public void check(List<String> used, @Nullable String alsoUsed) {
        if (file != null) {
            check(
                    "--html",
                    file,
                    "game.html",
                    Stream.concat(used.stream(), Stream.ofNullable(alsoUsed)).toList());
        }
    }

    /** Returns the path of a page that a flag names, or fails if writing there is impossible or would destroy another kind of file. */
    public static Path check(String flag, String file, String example, List<String> used) {
        Path page = OutputFile.check(flag, file, example, used);
        // A user who types "run go --html game.sgf" has forgotten the page's name, and must not
        // lose the record.
        boolean namedAsPage = file.toLowerCase(Locale.ROOT).matches("(?s).*\\.html?");
        if (!namedAsPage && Files.isRegularFile(page) && page.toFile().length() > 0) {
            throw new UserError(
                    tr("{0} would overwrite {1}, whose name does not end in .html", flag, file),
                    tr("give the page a name of its own, as in {0} {1}", flag, example));
        }
        return page;
    }

    /** Fails if a page was asked for. The caller has found several games in the input, and a page shows only one. */
    public void refuseSeveral() {
        if (file != null) {
            throw new UserError(
                    tr("--html replays one game, and the input holds several"), tr("give it a file with one game"));
        }
    }

    /** Writes a match's report, if a page was asked for. */
    void write(Match match, Standings standings) {
        if (file != null) {
            AtomicFile.write(InputFiles.path(file), MatchPage.of(match, standings));
        }
    }

    /** Writes the page, if one was asked for. It shows the game under each of the programs. */
    public void write(Page.About about, List<Program> programs, Setup setup, List<RecordEntry> steps) {
        if (file != null) {
            AtomicFile.write(InputFiles.path(file), Page.of(about, programs, setup, steps));
        }
    }
}
