package dolduk.bench;

import static java.util.stream.Collectors.joining;

import dolduk.app.cli.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * A command whose cost should be in proportion to some size. {@link GrowthTable} times it, and {@link GrowthCaseTest} checks
 * what it prints.
 *
 * @param command the subcommand and its flags; the program's file goes between them
 * @param input what stdin holds
 */
record GrowthCase(String name, int size, String command, IntFunction<String> program, IntFunction<String> input) {
    static final GrowthCase TABLE = new GrowthCase(
            "moves that each delete from a table",
            10_000,
            "run",
            size -> """
            board 3 by 3
            T(p/q)mn
            M:
              get r(a, b)
              add at(a, b) to T(p)++
              add c-at(a, b) to T(p)++
              move TURN to k
              move 1 to j
              delete T(p)kj
              if < TURN = %d > {
                rif < T(p)uv > { add 1 to KEPT }
                display "kept", KEPT
              }
              goto M
            """.formatted(size),
            size -> "A1 ".repeat(size));

    static final GrowthCase EMPTIED = of("members, deleted one by one", 60_000, "run", size -> filled(size) + """
            rif < R(p)i > { delete R(p)i }
            display "kept", COUNT(R(p))
            """);

    static final GrowthCase QUEUE =
            of("members, each moved from front to back", 60_000, "run", size -> filled(size) + """
            rif < t in 1..%d > {
              if < R(p)i > {
                delete R(p)i
                add R(p)i to R(p)+
              }
            }
            if < R(p)i > { display "first", i, "of", COUNT(R(p)) }
            """.formatted(size));

    static final GrowthCase CONDITION = of(
            "terms in one condition",
            15_000,
            "check",
            size -> "get r(a, b)\nif < " + each(size, i -> "a = " + i + " Or ") + "b = 1 > { draw }\n");

    static final GrowthCase OPTION = of(
            "values of one option",
            15_000,
            "check",
            size -> "option K = " + each(size, i -> "v" + i + " | ") + "last\nif < K = last > { draw }\n");

    /**
     * The chain of calls is deeper than the call limit, so play never enters it, but the analysis of the state must
     * walk all of it.
     */
    static final GrowthCase CALLS = of(
            "procedures, each calling the next",
            15_000,
            "count",
            size -> "board 1 by 2\nM:\nget r(a, b)\nadd 1 to N\nif < N = 2 Or {a > 1 And F0()} > { draw }\ngoto M\n"
                    + each(size, i -> "F%d()\nreturn F%d()\n".formatted(i, i + 1))
                    + "F%d()\nreturn N = 2\n".formatted(size));

    static final GrowthCase LABELS = of(
            "labels, each jumping to the one before",
            15_000,
            "count",
            size -> "board 1 by 2\nM:\nget r(a, b)\nadd 1 to N\ngoto L%d\nL0:\nif < N = 2 > { draw }\ngoto M\n"
                            .formatted(size)
                    + each(size, i -> "L%d:\ngoto L%d\n".formatted(i + 1, i)));

    static final List<GrowthCase> ALL = List.of(TABLE, EMPTIED, QUEUE, CONDITION, OPTION, CALLS, LABELS);

    private static GrowthCase of(String name, int size, String command, IntFunction<String> program) {
        return new GrowthCase(name, size, command, program, any -> "");
    }

    private static String each(int size, IntFunction<String> text) {
        return IntStream.range(0, size).mapToObj(text).collect(joining());
    }

    /** Returns a program's opening, which fills R with {@code size} different pairs of points. The size must be a multiple of 300. */
    private static String filled(int size) {
        return """
                board 25 by 20
                R(p/q)
                rif < i in 0..%d And k in 0..299 > {
                  add at(1 + i / 20, 1 + i %% 20) & at(11 + k / 20, 1 + k %% 20) to R(p)+
                }
                """.formatted(size / 300 - 1);
    }

    /** Writes the program into the folder, and gives the command line. */
    List<String> arguments(int atSize, Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("growth.rule"), program.apply(atSize));
        List<String> arguments = new ArrayList<>(List.of(command.split(" ", -1)));
        arguments.add(1, file.toString());
        return arguments;
    }

    Cli.Result run(int atSize, Path folder) throws IOException {
        return Cli.withInput(input.apply(atSize)).run(arguments(atSize, folder).toArray());
    }
}
