package dolduk.search.shrink;

import dolduk.diagnostic.Diagnostic;
import dolduk.game.DifferenceKind;
import dolduk.game.Program;
import dolduk.game.Refusal;
import dolduk.game.RefusalCause;
import dolduk.game.Replay;
import dolduk.game.RunException;
import dolduk.search.StartingPoint;
import dolduk.search.diff.Comparison;
import org.jspecify.annotations.Nullable;

/**
 * A diagnosis says what goes wrong, if anything, when a game is played under one program or compared under two.
 *
 * @param game the game as far as it was played, with each move's colour
 * @param symptom what went wrong, or null if nothing did
 * @param error the run-time error, if that is the symptom
 * @param stopped whether the last move was refused, caused an error, or made the programs differ
 */
public record Diagnosis(
        StartingPoint game,
        @Nullable Symptom symptom,
        @Nullable Diagnostic error,
        boolean stopped) {
    /** Plays the game, and compares it with the other program if given. A move that both refuse is not a symptom. */
    public static Diagnosis of(StartingPoint game, @Nullable Program other) {
        if (other == null) {
            Replay replay = game.replay().finish();
            RunException error = replay.error();
            Symptom symptom = error == null
                    ? refused(replay)
                    : new Symptom.Failed(error.diagnostic().span());
            StartingPoint played = new StartingPoint(game.program(), game.setup(), replay.taken());
            return new Diagnosis(played, symptom, error == null ? null : error.diagnostic(), symptom != null);
        }
        try {
            return of(new Comparison(game, other));
        } catch (RunException error) {
            // The diagnosis keeps the moves up to the error, so find out which of the programs had it.
            Diagnosis own = of(game, null);
            Diagnosis failing = error.diagnostic().equals(own.error)
                    ? own
                    : of(new StartingPoint(other, game.setup(), game.steps()), null);
            return new Diagnosis(
                    new StartingPoint(game.program(), game.setup(), failing.game.steps()),
                    new Symptom.Failed(error.diagnostic().span()),
                    error.diagnostic(),
                    true);
        }
    }

    private static @Nullable Symptom refused(Replay replay) {
        RefusalCause cause = cause(replay.refusal());
        return cause == null ? null : new Symptom.Refused(cause);
    }

    private static @Nullable RefusalCause cause(@Nullable Refusal refusal) {
        return refusal == null ? null : refusal.cause();
    }

    private static Diagnosis of(Comparison comparison) {
        DifferenceKind kind = comparison.difference();
        Symptom symptom = kind == null
                ? null
                : new Symptom.Differed(
                        kind,
                        cause(comparison.a().refusal()),
                        cause(comparison.b().refusal()),
                        kind == DifferenceKind.END && comparison.a().game().isOver(),
                        kind == DifferenceKind.OUTPUT ? comparison.firstDifferentLine() : -1);
        return new Diagnosis(
                comparison.tried(),
                symptom,
                null,
                kind != null || comparison.a().refusal() != null);
    }
}
