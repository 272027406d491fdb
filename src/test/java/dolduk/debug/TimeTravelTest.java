package dolduk.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quicktheories.QuickTheory.qt;
import static org.quicktheories.generators.SourceDSL.longs;

import dolduk.app.report.debug.StateText;
import dolduk.app.report.debug.TraceText;
import dolduk.app.report.debug.ValueText;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.board.Size;
import dolduk.debug.step.Debugger;
import dolduk.debug.step.Note;
import dolduk.debug.step.StepMode;
import dolduk.debug.step.View;
import dolduk.debug.trace.StopKind;
import dolduk.debug.trigger.Location;
import dolduk.debug.trigger.TriggerSpec;
import dolduk.game.Game;
import dolduk.game.Program;
import dolduk.game.Setup;
import dolduk.record.GameRecord;
import dolduk.runtime.engine.DeepThread;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;

/** Tests properties of the debugger on random games under the shipped programs. */
class TimeTravelTest {
    private static final List<StepMode> MODES = List.of(StepMode.values());
    private static final Setup SETUP = Setup.of(Size.square(4));

    /** A game played without the debugger, and its moves. The last move may have been refused. */
    private record Played(Game game, List<Move> moves) {
        Debugger debugger() {
            return new Debugger(
                    game.program(),
                    game.setup(),
                    GameRecord.of(SETUP.position(), null, 0, moves).steps());
        }
    }

    private static void forRandomGames(BiConsumer<Played, Random> property) throws IOException {
        List<Program> programs = List.of(
                Program.load("yeoul"),
                Program.load("go").with("KO", "situational"),
                Program.load("gomoku").with("RULE", "renju"),
                Program.load("othello"),
                Program.load("tictactoe"),
                Program.load("breakthrough"),
                Program.load(Path.of("src/test/resources/debug/hop.rule")));
        qt().withFixedSeed(3)
                .withExamples(28)
                .withShrinkCycles(0)
                .forAll(longs().all())
                .checkAssert(seed -> {
                    Random random = new Random(seed);
                    DeepThread.call(() -> {
                        property.accept(play(programs.get(random.nextInt(programs.size())), random), random);
                        return true;
                    });
                });
    }

    private static Played play(Program program, Random random) {
        Game game = program.start(SETUP);
        List<Move> moves = new ArrayList<>();
        for (int left = 5 + random.nextInt(25); left > 0 && !game.legalMoves().isEmpty(); left--) {
            List<Move> legal = game.legalMoves();
            moves.add(left > 1 ? legal.get(random.nextInt(legal.size())) : Move.at(new Point(2, 2)));
            game.play(moves.get(moves.size() - 1));
        }
        return new Played(game, moves);
    }

    private static List<Object> state(Debugger debugger) {
        View view = debugger.view();
        return List.of(
                view.position(),
                new StateText(SETUP).state(view),
                frames(view),
                view.output(),
                view.queued(),
                view.result());
    }

    /**
     * Returns the frames with their values as text, since a replay creates new call and set objects that would not
     * compare equal.
     */
    private static List<List<Object>> frames(View view) {
        ValueText values = new ValueText(SETUP);
        return view.frames().stream()
                .map(frame -> List.<Object>of(
                        frame.kind(),
                        frame.depth(),
                        Optional.ofNullable(frame.span()),
                        frame.pass(),
                        new TraceText(SETUP, view.source()).section(frame.within()),
                        frame.letters().stream().map(values::binding).toList(),
                        frame.locals().stream().map(values::binding).toList(),
                        values.brief(frame.returned()),
                        Optional.ofNullable(frame.refusing())))
                .toList();
    }

    private static boolean goesOn(Debugger debugger, Played played) {
        return debugger.view().isInTurn()
                ? !List.of(StopKind.REFUSED, StopKind.FAILED)
                        .contains(debugger.view().place().kind())
                : debugger.view().turn() < played.game.moves();
    }

    @Test
    void stepsForwardAndBackGiveTheSameStates() throws IOException {
        forRandomGames((played, random) -> {
            Debugger debugger = played.debugger();
            debugger.enter("move 0 to MARK");
            debugger.run(StepMode.TURN, 1 + random.nextInt(Math.max(1, played.game.moves())));
            List<List<Object>> states = new ArrayList<>(List.of(state(debugger)));
            while (states.size() < 150 && goesOn(debugger, played)) {
                if (random.nextInt(20) == 0) {
                    debugger.enter(random.nextBoolean() ? "add 1 to MARK" : "add 1 to MARK\nmove 7 to a");
                } else if (debugger.run(StepMode.STEP).refusal() != null) {
                    break;
                }
                states.add(state(debugger));
                if (!debugger.view().isInTurn() && debugger.view().place().kind() == StopKind.OVER) {
                    break;
                }
            }
            for (int at = states.size() - 1; at > 0; ) {
                int steps = 1 + random.nextInt(Math.min(at, 12));
                debugger.back(steps);
                at -= steps;
                assertThat(state(debugger)).isEqualTo(states.get(at));
            }
            assertThat(state(debugger)).isEqualTo(states.get(0));
        });
    }

    @Test
    void aDebuggedRunEndsLikeAPlainOne() throws IOException {
        forRandomGames((played, random) -> {
            Debugger debugger = played.debugger();
            debugger.run(StepMode.TURN);
            debugger.addTrigger(new TriggerSpec.OnChange("BOARD"));
            debugger.addTrigger(new TriggerSpec.Break(new Location.MoveStart(null), "n-ALL(p) % 2 = 1"));
            for (int i = 0; i < 40; i++) {
                switch (random.nextInt(12)) {
                    case 0 -> debugger.back(1 + random.nextInt(9));
                    case 1 -> debugger.rewind();
                    case 2 -> debugger.evaluate("z-ALL(q)w");
                    case 3 -> debugger.why();
                    case 4 -> debugger.jumps();
                    default -> debugger.run(MODES.get(random.nextInt(MODES.size())));
                }
            }
            while (!debugger.view().queued().isEmpty() || debugger.view().isInTurn()) {
                if (debugger.run(StepMode.CONTINUE).refusal() != null) {
                    break;
                }
            }
            View view = debugger.view();
            assertThat(view.turn()).isEqualTo(played.game.moves());
            assertThat(view.position()).isEqualTo(played.game.position());
            assertThat(view.output()).isEqualTo(played.game.output());
            assertThat(view.result()).isEqualTo(played.game.result());
            assertThat(debugger.legal()).isEqualTo(played.game.legalMoves());
        });
    }

    @Test
    void rewindMeetsThePausesOfContinueInReverse() throws IOException {
        forRandomGames((played, random) -> {
            Debugger debugger = played.debugger();
            debugger.run(StepMode.STEP);
            debugger.addTrigger(new TriggerSpec.OnChange("p"));
            debugger.addTrigger(new TriggerSpec.Break(new Location.MoveStart(3), ""));
            List<List<Object>> pauses = new ArrayList<>();
            while (pauses.size() < 8
                    && debugger.run(StepMode.CONTINUE).notes().stream().anyMatch(Note.Triggered.class::isInstance)) {
                pauses.add(0, state(debugger));
            }
            for (List<Object> pause : pauses.subList(pauses.size() == 8 ? 1 : 0, pauses.size())) {
                debugger.rewind();
                assertThat(state(debugger)).isEqualTo(pause);
            }
        });
    }
}
