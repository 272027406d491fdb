package dolduk.app.cli.run;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.cli.flags.PageFlag;
import dolduk.app.cli.output.Exit;
import dolduk.app.cli.output.GameFailure;
import dolduk.app.cli.output.GameOutcome;
import dolduk.app.cli.output.Streams;
import dolduk.app.report.CountText;
import dolduk.app.report.ReplayText;
import dolduk.app.report.cases.FindingText;
import dolduk.app.web.page.Page;
import dolduk.board.Move;
import dolduk.debug.coverage.Coverage;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.UserError;
import dolduk.game.Game;
import dolduk.game.Program;
import dolduk.game.Replay;
import dolduk.game.RunException;
import dolduk.game.Session;
import dolduk.game.Settings;
import dolduk.record.input.InputGame;
import dolduk.runtime.engine.HeapReserve;
import dolduk.search.cases.ExpectedOutput;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Plays one game for {@code run} and lays out its lines, on any thread. Its report is printed later. */
public record GameRunner(
        Program program,
        Settings settings,
        OptionRow row,
        ExplainFlags explain,
        Asked asked,
        @Nullable Coverage coverage,
        Streams streams) {
    /** Records which of {@code --legal}, {@code --expect}, {@code --json} and {@code --quiet} were given. */
    public record Asked(boolean legal, boolean expect, boolean json, boolean quiet) {}

    /**
     * Returns a runner for a game that a session has already played. That game includes the moves of {@code --moves},
     * so they are not added again.
     */
    public GameRunner continuing(Session session) {
        return new GameRunner(session.program(), settings.forOtherInputs(), row, explain, asked, coverage, streams);
    }

    /** Plays the game and returns its report. A single game is reported in full, and a game in a batch on one line. */
    public GameReport run(InputGame entry, boolean alone) {
        List<Problem> warnings = new ArrayList<>();
        List<String> preamble = new ArrayList<>();
        GameOutcome outcome;
        Session played = null;
        try {
            played = Session.open(program, entry, settings);
            warnings.addAll(played.warnings());
            warnings.addAll(ReplayText.warnings(entry.name(), played.replay()));
            if (coverage != null) {
                coverage.addGame(played.program(), played.setup(), played.steps());
            }
            explain.trace(played, alone, streams, preamble);
            outcome = outcome(entry, played);
        } catch (UserError e) {
            outcome = unplayed(entry, GameFailure.of(e));
        } catch (OutOfMemoryError e) {
            HeapReserve.release();
            outcome = unplayed(entry, GameFailure.outOfMemory(entry));
        }
        for (Problem warning : asked.quiet() ? List.<Problem>of() : warnings) {
            preamble.add(streams.rendered(warning));
        }
        GameReport report = new GameReport(outcome, preamble, streams);
        if (asked.json()) {
            report.addJson(outcome, row);
        } else if (alone) {
            report.addInFull(outcome, !asked.quiet(), streams);
        } else if (!asked.quiet() || outcome.exitCode() != Exit.FINE) {
            report.addInBrief(outcome, row, streams.outStyle());
        }
        boolean onStderr = asked.json() || !program.takesMoves();
        if (played != null) {
            boolean refusalShown =
                    outcome.refusal() != null && outcome.game() != null && (alone ? !asked.json() : !onStderr);
            report.add(
                    explain.explanation(
                            played, alone, refusalShown, onStderr ? streams.errStyle() : streams.outStyle()),
                    onStderr);
        }
        return report;
    }

    /** Writes the page that replays a game. The title omits the file's folder, because the page may be shared with others. */
    public void writePage(InputGame entry, PageFlag page) {
        Session played = Session.open(program, entry, settings);
        Supplier<String> title = () -> entry.path() == null
                ? tr("Replay")
                : String.valueOf(entry.path().getFileName());
        Page.About about = new Page.About(title, List::of, entry.orThrow().info(), 0);
        page.write(about, List.of(played.program()), played.setup(), played.steps());
    }

    private GameOutcome unplayed(InputGame entry, GameFailure failure) {
        return new GameOutcome(
                entry, null, null, null, failure, asked.legal() ? List.of() : null, null, false, "", List.of());
    }

    private GameOutcome outcome(InputGame entry, Session played) {
        Replay replay = played.replay();
        Game reached = replay.hasStarted() ? replay.game() : null;
        GameFailure failure = replay.error() == null ? null : GameFailure.of(replay.error());
        List<Move> legal = asked.legal() ? List.of() : null;
        String difference = null;
        if (reached != null && failure == null) {
            try {
                legal = asked.legal() ? reached.legalMoves() : null;
                difference = difference(entry, reached);
            } catch (RunException e) {
                failure = GameFailure.of(e);
            } catch (UserError e) {
                failure = GameFailure.of(e);
            }
        }
        boolean stuck = reached != null && failure == null && replay.refusal() == null && reached.isStuck();
        return new GameOutcome(
                entry,
                played.setup(),
                reached,
                replay.refusal(),
                failure,
                legal,
                difference,
                stuck,
                played.record().result(),
                reached == null || failure != null ? List.of() : CountText.remarks(played));
    }

    private @Nullable String difference(InputGame entry, Game played) {
        Path file = entry.path();
        if (asked.expect() && file == null) {
            throw new UserError(
                    entry.name(), tr("--expect does not look inside a zip"), tr("unpack it, and name the folder"));
        }
        if (!asked.expect() || file == null) {
            return null;
        }
        ExpectedOutput.Difference difference = ExpectedOutput.difference(file, played.output());
        return difference == null ? "" : FindingText.difference(difference);
    }
}
