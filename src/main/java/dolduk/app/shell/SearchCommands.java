package dolduk.app.shell;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.report.ChoiceText;
import dolduk.app.report.SearchText;
import dolduk.app.report.SolutionText;
import dolduk.debug.step.View;
import dolduk.diagnostic.UserError;
import dolduk.game.Game;
import dolduk.search.SearchControl;
import dolduk.search.SearchStopped;
import dolduk.search.StartingPoint;
import dolduk.search.TurnFailed;
import dolduk.search.play.Choice;
import dolduk.search.play.Forfeit;
import dolduk.search.play.OutsidePlayer;
import dolduk.search.play.Player;
import dolduk.search.play.PlayerSpec;
import dolduk.search.solve.Solution;
import dolduk.search.solve.Solver;
import java.time.Duration;
import java.util.List;

/** The commands that search ahead from the game so far, and leave it as it is. */
final class SearchCommands {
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
        long began = System.nanoTime();
        try (Player player = OutsidePlayer.orBuiltIn(spec, control, OutsidePlayer.USUAL_PATIENCE)) {
            player.newGame(1);
            Choice choice = control.run(() -> player.choose(start, game.next())).orElse(null);
            Duration took = Duration.ofNanos(System.nanoTime() - began);
            print(
                    choice == null
                            ? List.of(ChoiceText.noMove(game))
                            : ChoiceText.lines(choice, game.next(), game.setup(), took, host.style()));
        } catch (SearchStopped stopped) {
            screen.say(ChoiceText.stopped(stopped.reason(), control.done()));
        } catch (Forfeit forfeit) {
            screen.say(ChoiceText.forfeit(tr("the engine"), forfeit.why(), start.setup()));
        } catch (TurnFailed failure) {
            failed(failure, start);
        }
    }

    void solve(String argument) {
        if (!argument.isEmpty() && !argument.equals("all")) {
            throw new UserError(
                    tr("solve takes nothing after it but all"), tr("help {0} says what it does", Command.SOLVE));
        }
        StartingPoint start = here();
        SearchControl control = workspace.newSearch();
        Solver solver = null;
        try {
            solver = new Solver(start, control);
            Solution solution = solver.solve(!argument.isEmpty());
            print(SolutionText.lines(solution, start.game(), control.done(), host.style()));
        } catch (SearchStopped stopped) {
            String stop = SearchText.stopped(stopped.reason(), control);
            screen.say(solver == null ? stop : stop + ": " + SolutionText.headline(solver.known()));
            if (solver != null) {
                screen.say(SolutionText.eachMove(solver.known(), start.game()));
            }
        } catch (TurnFailed failure) {
            failed(failure, start);
        }
    }

    /** For lines that are safe already, and may have colours. */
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
        return new StartingPoint(view.program(), view.setup(), view.record().steps());
    }

    private void failed(TurnFailed failure, StartingPoint start) {
        screen.diagnostic(failure.diagnostic());
        screen.say(SearchText.failedOn(failure, start.setup()));
    }
}
