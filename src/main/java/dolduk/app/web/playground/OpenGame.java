package dolduk.app.web.playground;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.load.RecordLoading;
import dolduk.board.Move;
import dolduk.debug.step.Debugger;
import dolduk.debug.step.Pause;
import dolduk.debug.step.StepMode;
import dolduk.debug.step.View;
import dolduk.debug.trace.StopKind;
import dolduk.debug.trigger.Location;
import dolduk.debug.trigger.TriggerSpec;
import dolduk.diagnostic.UserError;
import dolduk.game.Program;
import dolduk.record.GameRecord;
import dolduk.record.RecordEntry;
import dolduk.search.StartingPoint;
import java.util.ArrayList;
import java.util.List;

/** The game on the page's board: a debugger that stands somewhere on a line of moves, whose later moves are kept for a redo. */
final class OpenGame {
    private final Program program;
    private GameRecord line;
    private Debugger debugger;
    private Pause pause;

    /** For a program that judges a position, how many of the line's stones it is given. */
    private int laid;

    private List<Location.Line> breakpoints = List.of();

    OpenGame(Program program, GameRecord line, int at) {
        this.program = program;
        this.line = line;
        this.laid = Math.min(at, line.moves().size());
        this.debugger = fresh(at);
        this.pause = debugger.playQueued();
    }

    /** A debugger that has the line's first moves queued. */
    private Debugger fresh(int moves) {
        StartingPoint start = place(program, line, moves);
        return new Debugger(program, start.setup(), start.steps());
    }

    /** Where the game stands after that many moves. */
    static StartingPoint place(Program program, GameRecord game, int moves) {
        GameRecord first = game.withSteps(game.steps().subList(0, stepsBefore(game, moves)));
        return RecordLoading.whole("moves", program, first, RecordLoading.plainStart(program, game), new ArrayList<>());
    }

    /** How many steps come before the move that follows that many. */
    private static int stepsBefore(GameRecord game, int moves) {
        int steps = 0;
        for (int seen = 0; steps < game.steps().size(); steps++) {
            if (game.steps().get(steps) instanceof RecordEntry.Play && ++seen > moves) {
                break;
            }
        }
        return steps;
    }

    Program program() {
        return program;
    }

    Debugger debugger() {
        return debugger;
    }

    View view() {
        return debugger.view();
    }

    /** What the latest request came to. */
    Pause pause() {
        return pause;
    }

    GameRecord line() {
        return line;
    }

    /** How many of the line's moves stand on the board. */
    int at() {
        return program.takesMoves() ? view().record().moves().size() : laid;
    }

    /** The game as far as it stands on the board. */
    GameRecord played() {
        return line.withSteps(line.steps().subList(0, stepsBefore(line, at())));
    }

    void goTo(int moves) {
        int wanted = Math.max(0, Math.min(moves, line.moves().size()));
        debugger = fresh(wanted);
        laid = wanted;
        pause = debugger.playQueued();
        setBreakpoints(breakpoints);
    }

    /** @param stepwise whether to pause as its turn begins */
    void play(Move move, boolean stepwise) {
        if (!program.takesMoves()) {
            GameRecord longer = played().then(List.of(move));
            place(program, longer, laid + 1);
            line = longer;
            goTo(laid + 1);
            return;
        }
        if (view().place().kind() == StopKind.OVER) {
            // The debugger's own advice names the shell's commands.
            throw new UserError(tr("the game is over"), "");
        }
        if (view().isInTurn() || !view().queued().isEmpty()) {
            goTo(at());
        }
        pause = stepwise ? debugger.stepInto(List.of(move)) : debugger.play(List.of(move));
        follow();
    }

    /** Between turns, it goes on into the line's next move. */
    void step(StepMode mode) {
        List<Move> moves = line.moves();
        if (program.takesMoves()
                && view().place().kind() == StopKind.WAITING
                && view().queued().isEmpty()
                && at() < moves.size()) {
            List<Move> next = moves.subList(at(), at() + 1);
            pause = mode == StepMode.TURN ? debugger.play(next) : debugger.stepInto(next);
        } else {
            pause = debugger.run(mode);
        }
        follow();
    }

    void back() {
        pause = debugger.back(1);
    }

    void rewind() {
        pause = debugger.rewind();
    }

    /** A move that leaves the line ends it there. */
    private void follow() {
        List<Move> played = view().record().moves();
        List<Move> known = line.moves();
        int last = played.size() - 1;
        if (last >= 0 && (last >= known.size() || !known.get(last).names(played.get(last)))) {
            line = line.withSteps(view().record().steps());
        }
    }

    /** Replaces them all. One that has no statement to stop at is left out. */
    void setBreakpoints(List<Location.Line> lines) {
        debugger.triggers().forEach(trigger -> debugger.removeTrigger(trigger.number()));
        List<Location.Line> kept = new ArrayList<>();
        for (Location.Line each : lines) {
            try {
                debugger.addTrigger(new TriggerSpec.Break(each, ""));
                kept.add(each);
            } catch (UserError noStatement) {
                // The page shows it as hollow.
            }
        }
        breakpoints = kept;
    }

    List<Location.Line> breakpoints() {
        return breakpoints;
    }
}
