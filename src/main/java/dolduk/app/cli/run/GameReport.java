package dolduk.app.cli.run;

import static dolduk.diagnostic.TerminalText.printable;
import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.cli.json.GameJson;
import dolduk.app.cli.output.GameOutcome;
import dolduk.app.cli.output.GameOutcome.Status;
import dolduk.app.cli.output.Streams;
import dolduk.app.report.GameText;
import dolduk.app.report.Json;
import dolduk.app.report.MoveText;
import dolduk.app.report.RefusalText;
import dolduk.diagnostic.TerminalText;
import dolduk.diagnostic.TextStyle;
import dolduk.game.Game;
import dolduk.game.Refusal;
import java.util.ArrayList;
import java.util.List;

/** Holds one game's lines, ready to print. It keeps no board or history, so that a batch can hold many reports in memory. */
public final class GameReport {
    /** A game's one-line summary shows at most this many characters of the program's output. */
    private static final int SHORT_OUTPUT = 200;

    /** These lines go to stderr, before the results. */
    private final List<String> preamble;

    /** These lines go to stdout. */
    private final List<String> results = new ArrayList<>();

    /** These lines go to stderr, after the results. */
    private final List<String> errors = new ArrayList<>();

    private final Status status;
    private final int exitCode;
    private final boolean differs;

    /** Creates a report whose preamble, the game's trace and warnings, is printed first. */
    GameReport(GameOutcome outcome, List<String> preamble, Streams streams) {
        this.preamble = preamble;
        this.status = outcome.status();
        this.exitCode = outcome.exitCode();
        this.differs = outcome.differs();
        if (outcome.failure() != null) {
            errors.add(streams.rendered(outcome.failure().problem()));
        }
    }

    Status status() {
        return status;
    }

    public int exitCode() {
        return exitCode;
    }

    boolean differs() {
        return differs;
    }

    boolean usesStderr() {
        return !preamble.isEmpty() || !errors.isEmpty();
    }

    void add(List<String> lines, boolean onStderr) {
        (onStderr ? errors : results).addAll(lines);
    }

    /** Leaves out the first lines of the results. */
    public void skip(int lines) {
        results.subList(0, lines).clear();
    }

    void addJson(GameOutcome outcome, OptionRow row) {
        Json json = GameJson.of(outcome);
        Json options = new Json();
        row.values().forEach(options::put);
        results.add((row.values().isEmpty() ? json : json.put("options", options)).toString());
    }

    /**
     * Adds the program's output, the board and the verdict. A program that takes no moves and only assesses a position
     * has only its output shown.
     */
    void addInFull(GameOutcome outcome, boolean withBoard, Streams streams) {
        for (String line : outcome.output()) {
            results.add(printable(line));
        }
        Game game = outcome.game();
        Refusal refusal = outcome.refusal();
        if (game == null) {
            return;
        }
        boolean played = game.program().takesMoves();
        TextStyle style = played ? streams.outStyle() : streams.errStyle();
        List<String> verdict = played ? results : errors;
        if (played && withBoard) {
            results.addAll(GameText.board(game, refusal == null ? null : refusal.move(), style));
        }
        if (refusal != null) {
            verdict.addAll(RefusalText.inFull(refusal, game.setup(), style));
        } else if (played) {
            verdict.add(
                    style.bold(outcome.failure() == null ? GameText.standing(game) : GameText.stoppedByError(game)));
        }
        verdict.addAll(played ? outcome.remarks() : List.of());
        if (outcome.stuck()) {
            verdict.add(style.yellow(GameText.stuck(game)));
        }
        if (played && outcome.legal() != null && outcome.failure() == null) {
            verdict.add(MoveText.legal(outcome.legal(), game.setup()));
        }
        if (outcome.difference() != null) {
            verdict.add(comparison(outcome, style));
        }
    }

    /** Adds the game's name and verdict on one line. */
    void addInBrief(GameOutcome outcome, OptionRow row, TextStyle style) {
        Game game = outcome.game();
        List<String> parts = new ArrayList<>();
        if (outcome.failure() != null || game == null) {
            parts.add(style.red(game != null ? GameText.stoppedByError(game) : tr("error")));
        } else if (outcome.refusal() != null) {
            parts.add(style.red(RefusalText.brief(outcome.refusal(), game.setup())));
        } else if (game.program().takesMoves()) {
            parts.add(GameText.standing(game));
        } else {
            String shown = printable(String.join(" / ", outcome.output()));
            parts.add(TerminalText.cut(shown, SHORT_OUTPUT));
        }
        parts.addAll(outcome.remarks());
        if (game != null && outcome.stuck()) {
            parts.add(style.yellow(GameText.stuck(game)));
        }
        if (game != null && outcome.legal() != null && outcome.failure() == null) {
            parts.add(MoveText.legal(outcome.legal(), game.setup()));
        }
        if (outcome.difference() != null) {
            parts.add(comparison(outcome, style));
        }
        results.add(printable(row.labelled(outcome.input().name())) + ": " + String.join("; ", parts));
    }

    private static String comparison(GameOutcome outcome, TextStyle style) {
        return outcome.differs()
                ? style.red(printable(tr("not as expected: {0}", outcome.difference())))
                : style.green(tr("as expected"));
    }

    public void print(Streams streams) {
        streams.tellLines(preamble);
        streams.printLines(results);
        streams.tellLines(errors);
    }
}
