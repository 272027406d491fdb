package dolduk.app.shell;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.report.ChoiceText;
import dolduk.app.report.SearchText;
import dolduk.app.report.SolutionText;
import dolduk.debug.step.View;
import dolduk.diagnostic.UserError;
import dolduk.game.Game;
import dolduk.search.Outcome;
import dolduk.search.Puzzle;
import dolduk.search.SearchControl;
import dolduk.search.StartingPoint;
import dolduk.search.play.BestMove;
import dolduk.search.play.OutsidePlayer;
import dolduk.search.play.Player;
import dolduk.search.play.PlayerSpec;
import dolduk.search.solve.Solution;
import dolduk.search.solve.Solver;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** These shell commands search ahead from the current game, and leave it unchanged. */
final class SearchCommands {
    private static final Pattern SOLVE = Pattern.compile("(all\\b)? *(?:within +(.+?))? *(?:\\bgoal +(.+))?");

    private final Host host;
    private final Workspace workspace;
    private final Screen screen;

    SearchCommands(Host host, Workspace workspace, Screen screen) {
        this.host = host;
        this.workspace = workspace;
        this.screen = screen;
    }

    void best(String argument) {
        PlayerSpec spec = PlayerSpec.parse(argument.isEmpty() ? PlayerSpec.USUAL : argument);
        StartingPoint start = here();
        Game game = start.game();
        SearchControl control = workspace.newSearch();
        try (Player player = OutsidePlayer.orBuiltIn(spec, control, OutsidePlayer.USUAL_PATIENCE)) {
            player.newGame(1);
            Outcome<BestMove> outcome = BestMove.ask(player, start, game.next(), control);
            if (outcome instanceof Outcome.Failed<?> failed) {
                failed(failed, start);
            } else {
                print(ChoiceText.lines(outcome, game, host.style()));
            }
        }
    }

    void solve(String argument) {
        Matcher form = SOLVE.matcher(argument);
        if (!form.matches()) {
            throw new UserError(
                    tr("solve may be followed by all, within POINTS and goal CONDITION, in that order"),
                    tr("help {0} says what it does", Command.SOLVE));
        }
        StartingPoint start = here();
        Puzzle puzzle = Puzzle.typed(form.group(2), form.group(3), null, start.game());
        Outcome<Solution> outcome = Solver.solve(start, puzzle, form.group(1) != null, workspace.newSearch());
        if (outcome instanceof Outcome.Failed<?> failed) {
            failed(failed, start);
        } else if (outcome instanceof Outcome.Stopped<Solution> stopped) {
            Solution known = Objects.requireNonNull(stopped.partial());
            screen.say(SearchText.stopped(stopped) + ": "
                    + SolutionText.headline(
                            known, puzzle.seeker(), start.program().look()::name));
            screen.say(SolutionText.eachMove(known, puzzle.seeker(), start.game()));
        } else {
            print(SolutionText.lines(
                    outcome.orThrow(),
                    puzzle.seeker(),
                    start.game(),
                    outcome.cost().count(),
                    host.style()));
        }
    }

    /** Prints lines as they are. They may have colours, so any text from a user must already be printable. */
    private void print(List<String> lines) {
        lines.forEach(host::print);
    }

    private StartingPoint here() {
        View view = workspace.view();
        if (!workspace.hasProgram() || !view.program().takesMoves()) {
            throw new UserError(
                    tr("there is no game to search"), tr("load a program that takes moves, as in load tictactoe"));
        }
        if (view.hasChanges()) {
            throw new UserError(
                    tr("a search replays the game's moves, and would miss what was changed at the prompt"),
                    tr("take the changes back with undo or reset"));
        }
        return new StartingPoint(
                view.program(), view.setupForSearch(), view.record().steps());
    }

    private void failed(Outcome.Failed<?> failure, StartingPoint start) {
        screen.diagnostic(failure.error());
        screen.say(SearchText.failedOn(failure, start.setup()));
    }
}
