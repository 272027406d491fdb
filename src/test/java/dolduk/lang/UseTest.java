package dolduk.lang;

import static dolduk.app.cli.Cli.dolduk;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dolduk.board.Coords;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.board.Size;
import dolduk.diagnostic.Diagnostic;
import dolduk.diagnostic.Source;
import dolduk.diagnostic.Span;
import dolduk.game.Game;
import dolduk.game.Program;
import dolduk.game.ProgramException;
import dolduk.game.ProgramFiles;
import dolduk.lang.check.Analysis;
import dolduk.lang.check.Resolver;
import dolduk.programs.Plays;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests programs of several files. Programs that use only shipped ones are tested by {@link LanguageTest}. */
class UseTest {
    private static final String GAME = """
            board 2 by 3
            coords top
            option LIMIT = 5
            show PLAYED as "+"
            MOVE:
              get r(a, b)
              if < BAD() > { refuse "bad" }
              add at(a, b) to PLAYED
              goto MOVE
            BAD()
              return a = 2
            """;

    @TempDir
    Path folder;

    /** Writes a file. In {@code text}, a semicolon stands for a new line, and a single quote for a double quote. */
    private void write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        Files.writeString(file, text.replace("; ", "\n").replace('\'', '"'));
    }

    private Program load(String text) throws IOException {
        write("main", text);
        return Program.load(folder.resolve("main"));
    }

    private List<String> output(String text) throws IOException {
        Program program = load(text);
        assertThat(program.warnings()).isEmpty();
        return program.start().output();
    }

    private List<String> errors(String text) {
        return catchThrowableOfType(ProgramException.class, () -> load(text)).diagnostics().stream()
                .filter(each -> each.severity() == Diagnostic.Severity.ERROR)
                .map(each -> (each.span() + " " + each.message()).replace(folder + "/", ""))
                .toList();
    }

    @Test
    void aProgramWithNoMainStatementsIsTheGameThatItUses() throws IOException {
        write("game", GAME);
        Program program = load("use 'game'");
        assertThat(program.size()).isEqualTo(new Size(2, 3));
        assertThat(program.coords()).isEqualTo(Coords.TOP);
        assertThat(program.options()).isEqualTo(Map.of("LIMIT", "5"));
        Game game = program.start();
        assertThat(game.play(Move.at(new Point(1, 1)))).isEmpty();
        assertThat(game.marks()).containsOnlyKeys("+");
        Span place = game.play(Move.at(new Point(2, 1))).orElseThrow().place();
        assertThat(place.source().name()).endsWith("game");
        assertThat(place.line()).isEqualTo(7);
    }

    @Test
    void eachOwnDeclarationReplacesTheUsedOne() throws IOException {
        write("game", GAME);
        Program program = load(
                "use 'game'; board 2 by 2; coords gtp; option LIMIT = 2; show PLAYED as '*'; BAD(); return b = LIMIT");
        assertThat(program.warnings()).isEmpty();
        Game game = program.start();
        assertThat(Plays.legal(game)).containsExactly("A2", "A1");
        game.play(Plays.move(game, "A1"));
        assertThat(game.marks()).containsOnlyKeys("*");
    }

    @Test
    void ownMainStatementsLeaveNothingToComplainOf() throws IOException {
        write("game", GAME + "UNUSED(p/q)");
        assertThat(output("use 'game'; move 2 to a; display ROWS, COLS, LIMIT, BAD()"))
                .containsExactly("2 3 5 true");
    }

    @Test
    void aLibraryIsPassedOverForMainStatementsAndBoard() throws IOException {
        write("library", "F(); return 1");
        write("first", "display 'first', ROWS");
        write("second", "board 3 by 3; display 'second'");
        assertThat(output("use 'library'; use 'first'; use 'second'")).containsExactly("first 19");
    }

    @Test
    void linesComeWithTheirBoard() throws IOException {
        write("lined", "board 2 by 2; line A1 B1; line A1 A2; display c-at(2, 2)");
        assertThat(output("use 'lined'")).containsExactly("{A1}");
        assertThat(output("use 'lined'; line B1 A2")).containsExactly("{A2 A1}");
        assertThat(output("use 'lined'; board 2 by 2")).containsExactly("{B2 A1}");
    }

    @Test
    void oneProgramByTwoRoutesIsNoClashAndOneRouteMayReplaceItsNames() throws IOException {
        write("base", "F(); return 1; G(); return 10 * F()");
        write("left", "use 'base'; F(); return 2");
        write("deep/right", "use '../base'; H(); return G() + F()");
        Files.createSymbolicLink(folder.resolve("link"), folder.resolve("base"));
        assertThat(output("use 'base'; use 'link'; use './base'; display G()")).containsExactly("10");
        assertThat(output("use 'left'; use 'deep/right'; display H()")).containsExactly("22");
        assertThat(output("use 'deep/right'; use 'left'; display H()")).containsExactly("22");
    }

    @Test
    void oneNameFromTwoProgramsIsAnErrorUnlessTheUserReplacesBoth() throws IOException {
        write("one", "F(); return 1");
        write("two", "# two; F(); return 2");
        assertThat(errors("use 'one'; use 'two'; display F()"))
                .containsExactly("main:2:5 F comes from two programs: line 1 of one, and line 2 of two");
        assertThat(output("use 'one'; use 'two'; display F(); F(); return 3")).containsExactly("3");
    }

    @Test
    void globalsAreSharedButALibraryKeepsItsLettersBuiltInsAndParameters() throws IOException {
        write(
                "library",
                "F(N); add N to TOTAL; rif < p(i, j) And k in 1..1 > { display i, j, k, ROWS, PARTS(p(i, j)), COUNT(ALL(p)) }");
        Program program = load(
                "use 'library'; board 3 by 3; option k = 7; option N = 9; ALL(p/q); move 1 to i; move 5 to ROWS; "
                        + "move p to at(2, 3); call F(4); display TOTAL, i, k, ROWS, PARTS(8), COUNT(ALL(p)); PARTS(X); return X");
        assertThat(program.start().output()).containsExactly("2 3 1 3 {C2} 1", "4 1 7 5 8 0");
    }

    @Test
    void aFileThatCannotBeUsedIsOneErrorAtItsUse() throws IOException {
        write("binary", "a\0b");
        write("deep/middle", "use 'gone'");
        assertThat(errors("use 'gone'; call F()")).containsExactly("main:1:5 there is no file gone");
        assertThat(errors("use 'deep/middle'; call F()")).containsExactly("deep/middle:1:5 there is no file deep/gone");
        assertThat(errors("use 'deep'")).containsExactly("main:1:5 deep is a folder, not a plain file");
        assertThat(errors("use ''")).containsExactly("main:1:5 the file's name is empty");
        assertThat(errors("use 'binary'")).containsExactly("main:1:5 binary is not text");
    }

    @Test
    void aCircleIsSpelledOut() throws IOException {
        write("one", "use 'two'");
        write("two", "use 'one'");
        assertThat(errors("use 'one'")).containsExactly("two:1:5 a circle of uses: one uses two, which uses one");
        assertThat(errors("use 'main'")).containsExactly("main:1:5 a circle of uses: main uses itself");
    }

    @Test
    void theLimitsAreOnTheWhole() throws IOException {
        write("half", "#".repeat(600_000));
        write("huge", "#".repeat(3_000_000));
        assertThat(errors("use 'half' " + "#".repeat(600_000)))
                .containsExactly("main:1:5 with half, this program is larger than the limit of 1 MB");
        assertThat(errors("use 'huge'")).containsExactly("main:1:5 huge is larger than the limit of 1 MB");
        for (int i = 1; i <= 100; i++) {
            write("f" + i, i == 100 ? "display 1" : "use 'f" + (i + 1) + "'");
        }
        assertThat(output("use 'f2'")).containsExactly("1");
        assertThat(errors("use 'f1'")).containsExactly("f99:1:5 a program is made of at most 100 files");
    }

    @Test
    void errorsAtOneOffsetOfTwoFilesAreBothReportedAndEachNamesItsFile() throws IOException {
        write("used", "F();  call X(); move 1 to V");
        assertThat(errors("#234\n call Y(); use 'used'"))
                .containsExactly(
                        "main:2:7 no register, procedure or built-in is named Y",
                        "used:2:7 no register, procedure or built-in is named X");
        write("used", "F(); move 1 to V");
        assertThat(errors("use 'used'; option V = 1"))
                .containsExactly("used:2:11 V is an option (see line 2 of main), and only --set can change it");
    }

    @Test
    void theCommandsNameTheFileThatALineIsIn() throws IOException {
        write("game", GAME + "LONELY(); IDLE:");
        write("lax", "use 'game'; BAD(); return false");
        write("strict", "use 'game'");
        Path game = folder.resolve("game");
        Path strict = folder.resolve("strict");
        assertThat(dolduk("run", strict, "--moves", "A2").toString()).contains("at " + game + ", line 7");
        assertThat(dolduk("run", strict, "--moves", "A2", "--json").out())
                .contains("\"file\": \"" + game + "\", \"line\": 7");
        assertThat(dolduk("check", strict, "--json").out()).contains("\"file\": \"" + game + "\"");
        write("moves.txt", "A2");
        assertThat(dolduk("diff", strict, folder.resolve("lax"), "--records", folder.resolve("moves.txt"))
                        .out())
                .contains("at line 7 of " + game);
    }

    @Test
    void aTextInNoFolderCanUseOnlyShippedPrograms() {
        assertThat(Program.parse("go.rule", "use go").rules().checked().sources())
                .extracting(Source::name)
                .containsExactly("go.rule", "shipped go.rule");
        assertThat(catchThrowableOfType(ProgramException.class, () -> Program.parse("t", "use \"pom.xml\"")))
                .hasMessageContaining("not in a folder");
    }

    @Test
    void anUnsavedTextIsReadInPlaceOfItsFile() throws IOException {
        write("saved", "F(); return 1");
        ProgramFiles files = new ProgramFiles();
        files.override(folder.resolve("saved"), "F()\nreturn 2");
        files.override(folder.resolve("new"), "use \"saved\"\ndisplay F()");
        Program program = Program.of(files.read(folder.resolve("new")), files);
        assertThat(program.start().output()).containsExactly("2");
        assertThat(program.rules().checked().sources())
                .extracting(files::path)
                .containsExactly(folder.resolve("new"), folder.resolve("saved"));
    }

    @Test
    void aHostSuppliesItsOwnSources() {
        Source user = new Source("buffer", "use \"unsaved\"\ndisplay F()");
        Source unsaved = new Source("unsaved", "F()\nreturn 1");
        Analysis analysis = Analysis.of(user, new Resolver() {
            @Override
            public Source shipped(String name) {
                throw new AssertionError(name);
            }

            @Override
            public Source file(String path, Source from) {
                assertThat(List.of(path, from)).containsExactly("unsaved", user);
                return unsaved;
            }
        });
        assertThat(analysis.diagnostics()).isEmpty();
        assertThat(analysis.program().sources()).containsExactly(user, unsaved);
        assertThat(analysis.tree().procedures()).isEmpty();
    }
}
