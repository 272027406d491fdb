package dolduk.lang.optimise;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dolduk.board.Colour;
import dolduk.board.Size;
import dolduk.game.Program;
import dolduk.game.ProgramException;
import dolduk.game.Setup;
import dolduk.runtime.engine.DeepThread;
import dolduk.runtime.engine.Engine;
import dolduk.runtime.engine.RandomMoves;
import dolduk.runtime.engine.RunError;
import dolduk.runtime.engine.SplitMix;
import dolduk.runtime.engine.StateKey;
import dolduk.runtime.interpreter.Executable;
import dolduk.runtime.interpreter.node.Arguments;
import dolduk.runtime.interpreter.node.Node;
import dolduk.runtime.interpreter.node.StepNode;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The specialised tree against the plain one, down to the step at which a limit strikes. {@code -Dprograms=N} tries more. */
class SpecialisedTreeTest {
    private static final int PROGRAMS = Integer.getInteger("programs", 60);

    @ParameterizedTest
    @CsvSource({
        "go, 5",
        "yeoul, 5",
        "gomoku, 6",
        "othello, 6",
        "hex, 5",
        "nogo, 4",
        "amazons, 6",
        "draughts, 8",
        "breakthrough, 5"
    })
    void onShippedPrograms(String name, int side) throws IOException {
        assertThat(compare(Program.load(name), Size.square(side), 200_000, name))
                .hasSizeGreaterThan(20);
    }

    @Test
    void onGeneratedPrograms() {
        List<String> events = new ArrayList<>();
        for (int seed = 0; seed < PROGRAMS; seed++) {
            RandomPrograms writer = new RandomPrograms(seed);
            String text = seed % 2 == 0 ? writer.program() : writer.programWithParts();
            try {
                Program program = Program.parse("generated", text);
                events.addAll(compare(program, new Size(3, 3), seed % 3 == 0 ? 40 : 20_000, text));
            } catch (ProgramException letterOutOfPlace) {
                // The checker's own tests cover that.
            }
        }
        assertThat(events).hasSizeGreaterThan(PROGRAMS * 3).anyMatch(event -> event.contains("steps"));
    }

    @Test
    void aLongProgramIsSpecialisedInPart() {
        String text = "M:\nget r(a, b)\nmove p to r(a, b)\n" + "if < a = b > { add a to N }\n".repeat(1200)
                + "display N\ngoto M\n";
        assertThat(compare(Program.parse("long", text), new Size(2, 2), 200_000, "long"))
                .isNotEmpty();
    }

    /** Gives what happened in both. */
    private static List<String> compare(Program program, Size size, long maxSteps, String name) {
        Setup setup = Setup.of(size).withMaxSteps(maxSteps);
        List<String> plain = DeepThread.call(() -> play(setup.newEngine(program)));
        ((Executable) program.rules()).specialise();
        assertThat(DeepThread.call(() -> play(setup.newEngine(program))))
                .as(name)
                .isEqualTo(plain);
        return plain;
    }

    private static List<String> play(Engine engine) {
        List<String> events = new ArrayList<>();
        try {
            events.add(engine.start(Colour.BLACK, null).toString());
            RandomMoves moves = engine.randomMoves();
            for (int game = 0; game < 3; game++) {
                SplitMix random = new SplitMix(1, game);
                moves.restart();
                engine.markAll();
                for (int turn = 0; turn < 40 && moves.play(random); turn++) {
                    engine.merge();
                    events.add(engine.move(moves.code()) + describe(engine));
                }
                engine.undo();
            }
        } catch (RunError error) {
            events.add(error.diagnostic().toString());
        }
        return events;
    }

    private static String describe(Engine engine) {
        StateKey key = new StateKey();
        engine.writePosition(key);
        engine.writeState(key);
        return engine.ending() + Arrays.toString(Arrays.copyOf(key.words(), key.length())) + engine.output(0);
    }

    @Test
    void everyNodeCanBeCopied() throws NoSuchFieldException {
        List<Class<?>> nodes = new ClassFileImporter()
                .importPackagesOf(Node.class).stream()
                        .<Class<?>>map(JavaClass::reflect)
                        .filter(type -> Stream.of(Node.class, StepNode.class, Arguments.class)
                                .anyMatch(kind -> kind.isAssignableFrom(type)))
                        .filter(type -> !type.isAnonymousClass() && !Modifier.isAbstract(type.getModifiers()))
                        .toList();
        assertThat(nodes).hasSizeGreaterThan(50);
        for (Class<?> node : nodes) {
            assertThat(node.getDeclaredConstructors()).as(node.getName()).hasSize(1);
            for (Parameter parameter : node.getDeclaredConstructors()[0].getParameters()) {
                Field field = node.getDeclaredField(parameter.getName());
                assertThat(field.getType()).as(field.toString()).isEqualTo(parameter.getType());
            }
        }
    }
}
