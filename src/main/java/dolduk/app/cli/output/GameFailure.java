package dolduk.app.cli.output;

import dolduk.diagnostic.Problem;
import dolduk.diagnostic.UserError;
import dolduk.game.RunException;
import dolduk.record.input.InputGame;

/**
 * A failure is the reason why one game has the status {@code error}. The games after it still run.
 *
 * @param summary the problem on one line, for the JSON
 */
public record GameFailure(int exitCode, String summary, Problem problem) {
    public static GameFailure of(UserError error) {
        return new GameFailure(Exit.of(error), error.problem().summary(), error.problem());
    }

    public static GameFailure of(RunException error) {
        Problem problem = Problem.of(error.diagnostic());
        return new GameFailure(Exit.RUN_TIME, problem.summary(), problem);
    }

    public static GameFailure outOfMemory(InputGame game) {
        Problem problem =
                Problem.error(Streams.COMMAND, game.name() + ": " + OutOfMemory.message(), OutOfMemory.hint());
        return new GameFailure(Exit.RUN_TIME, OutOfMemory.message(), problem);
    }
}
