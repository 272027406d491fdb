package dolduk.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dolduk.app.cli.output.Exit;
import dolduk.app.cli.output.Streams;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The launcher runs this once after a build, so that the JVM can archive the classes that everyday commands load. */
final class WarmUp {
    private static final String GRID = "1 1 1 1 1\n2 2 2 2 0\n";
    private static final String GAMES =
            "(;SZ[3]PB[b]KM[0.5]AB[cc];B[ab];W[bb];B[];W[])(;SZ[3];B[ab];W[bb];B[ba];W[aa])";

    private WarmUp() {}

    /** Exits with 0 only if every command works, which tells the launcher that the jar is intact. */
    public static void main(String[] arguments) throws InterruptedException, IOException {
        Streams.ofProcess().flush();
        int worst = rehearse(GRID, "run", "omok");
        Path file = Files.writeString(Files.createTempFile("dolduk", ".sgf"), GAMES);
        worst = Math.max(worst, rehearse("", "run", "go", file.toString()));
        Files.delete(file);
        worst = Math.max(worst, rehearse(GAMES, "run", "yeoul", "--json", "--legal"));
        worst = Math.max(worst, rehearse("", "run", "gomoku", "--set", "RULE=renju", "--moves", "H8 H8"));
        worst = Math.max(worst, rehearse("", "check", "othello"));
        worst = Math.max(
                worst, rehearse("", "run", "hex", "--board", "5 by 5 hex", "--komi", "1", "--moves", "C3 swap"));
        worst = Math.max(worst, rehearse("", "count", "tictactoe", "--size", "2", "--threads", "2", "--timeout", "60"));
        worst = Math.max(worst, rehearse("", "run", "go", "--size", "9", "--moves", "D4 D4"));
        worst = Math.max(worst, rehearse("(;SZ[2];B[aa];W[aa])", "run", "go"));
        worst = Math.max(worst, rehearse("", "run", "--help"));
        System.exit(worst <= Exit.NO ? Exit.FINE : worst);
    }

    private static int rehearse(String input, String... arguments) throws InterruptedException {
        OutputStream nowhere = OutputStream.nullOutputStream();
        Streams streams = new Streams(
                new ByteArrayInputStream(input.getBytes(UTF_8)), nowhere, nowhere, Streams.Terminals.NONE, Map.of());
        return Main.execute(List.of(arguments), streams);
    }
}
