package dolduk.app.cli.run;

import dolduk.app.cli.flags.GameFlags;
import dolduk.app.report.ReplayText;
import dolduk.debug.coverage.Coverage;
import dolduk.debug.explain.Explainer;
import dolduk.debug.explain.Explanation;
import dolduk.diagnostic.Problem;
import dolduk.game.Program;
import dolduk.game.Replay;
import dolduk.game.Setup;
import dolduk.record.GameRecord;
import dolduk.record.RecordEntry;
import dolduk.search.StartingPoint;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A record that has been played under a program as far as it goes.
 *
 * @param steps the record's, played or not; none for a program that judges a position
 * @param warnings what was odd in the playing; the reading has warnings of its own
 */
public record PlayedRecord(
        Program program, Setup setup, List<RecordEntry> steps, Replay replay, List<Problem> warnings) {
    /** Plays the record. Warnings call it by the name. */
    public static PlayedRecord play(Program program, String name, GameRecord record, GameFlags flags) {
        List<Problem> warnings = new ArrayList<>();
        StartingPoint start = flags.whole(name, program, record, warnings);
        Replay replay = start.replay().finish();
        warnings.addAll(ReplayText.warnings(name, replay));
        return new PlayedRecord(program, start.setup(), start.steps(), replay, warnings);
    }

    /** Explains the last turn that was taken, whatever came of it. */
    public Explanation lastTurn() {
        return lastTurn(program, setup, replay.taken());
    }

    /** Explains the last move of these, or the program's start if they have none. */
    public static Explanation lastTurn(Program program, Setup setup, List<RecordEntry> taken) {
        for (int last = taken.size() - 1; last >= 0; last--) {
            if (taken.get(last) instanceof RecordEntry.Play play) {
                Replay before = new Replay(program, setup, taken.subList(0, last)).finish();
                return Explainer.explain(before.game(), play.move());
            }
        }
        return Explainer.explainStart(program, setup);
    }

    /** Does nothing if that is null. */
    public void addTo(@Nullable Coverage coverage) {
        if (coverage != null) {
            coverage.addGame(program, setup, steps);
        }
    }
}
