package dolduk.debug.step;

import dolduk.debug.explain.Explanation;
import dolduk.debug.trace.Decision;
import dolduk.debug.value.Change;
import dolduk.diagnostic.Diagnostic;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Describes what happened during a run, up to where the debugger paused.
 *
 * @param output the lines that the program displayed
 * @param notes the breakpoints and watches that fired, and other events of the run
 * @param changes what the last statement changed
 * @param decision the outcome of the last statement, if it was a condition
 * @param refusal the explanation of a refused move that has just been rolled back
 */
public record Pause(
        List<String> output,
        List<Note> notes,
        List<Change> changes,
        @Nullable Decision decision,
        @Nullable Explanation refusal,
        @Nullable Diagnostic error) {

    public Pause withoutOutput() {
        return new Pause(List.of(), notes, changes, decision, refusal, error);
    }

    /** Returns the changes, leaving out those that a watch has already reported in the notes. */
    public List<Change> unwatchedChanges() {
        List<Change> unwatched = new ArrayList<>(changes);
        for (Note note : notes) {
            if (note instanceof Note.Triggered triggered) {
                triggered.hit().changes().forEach(watched -> unwatched.removeIf(watched::repeats));
            }
        }
        return unwatched;
    }
}
