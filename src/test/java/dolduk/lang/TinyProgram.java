package dolduk.lang;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.board.Position;
import dolduk.diagnostic.Diagnostic;
import dolduk.game.Game;
import dolduk.game.Program;
import dolduk.game.ProgramException;
import dolduk.game.Refusal;
import dolduk.game.RunException;
import dolduk.game.Setup;
import dolduk.programs.Plays;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** A program whose comments say what it must do. src/test/resources/language/README.md lists the comments. */
final class TinyProgram {
    private static final Pattern COMMENT = Pattern.compile(
            "# (start|on|to move|komi|max steps|set|expect|error|warning"
                    + "|note|run-time error|play|refused here|refused|fails here|path|undo|legal|board|marks|next|status|result):(.*)");
    private static final Set<String> SEVERITIES = Set.of("error", "warning", "note");

    private record Comment(int line, String kind, String text) {
        String firstWord() {
            return text.split(" ", 2)[0];
        }

        String rest() {
            return text.substring(firstWord().length()).strip();
        }
    }

    private final String name;
    private final String text;
    private final List<Comment> comments = new ArrayList<>();
    private List<String> lastPath = List.of();

    TinyProgram(String name, String text) {
        this.name = name;
        this.text = text;
        List<String> lines = text.lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            for (String comment : lines.get(i).split("(?=  # )", -1)) {
                Matcher match = COMMENT.matcher(comment);
                if (match.find()) {
                    comments.add(
                            new Comment(i + 1, match.group(1), match.group(2).strip()));
                }
            }
        }
    }

    void verify() {
        assertThat(comments).as("expectations").isNotEmpty();
        Program program;
        try {
            program = Program.parse(name, text);
        } catch (ProgramException errors) {
            verifyDiagnostics(errors.diagnostics());
            return;
        }
        verifyDiagnostics(program.warnings());
        for (Comment setting : all("set")) {
            String[] parts = setting.text.split("=", 2);
            program = program.with(parts[0], parts[1]);
        }
        for (Comment board : all("on")) {
            program = program.withBoard(board.text);
        }
        run(program, setup(program));
    }

    private void verifyDiagnostics(List<Diagnostic> found) {
        List<Comment> expected = comments.stream()
                .filter(comment -> SEVERITIES.contains(comment.kind))
                .toList();
        assertThat(found.stream()
                        .map(it -> it.span().line() + " " + it.severity())
                        .distinct())
                .as("%s", found)
                .containsExactlyElementsOf(
                        expected.stream().map(it -> it.line + " " + it.kind).toList());
        for (Comment comment : expected) {
            assertThat(found.stream().filter(it -> it.span().line() == comment.line))
                    .anySatisfy(it -> assertThat(words(it)).contains(comment.text));
        }
    }

    private static String words(Diagnostic diagnostic) {
        return diagnostic.message() + "\n" + diagnostic.mend();
    }

    private Setup setup(Program program) {
        Position start = all("start").isEmpty()
                ? Position.empty(program.size())
                : Plays.position(List.of(all("start").get(0).text.split(" / ")));
        Setup setup = Setup.of(start).withCoords(program.coords()).withKomi(program.komi());
        for (Comment comment : comments) {
            setup = switch (comment.kind) {
                case "to move" -> setup.withFirst(comment.text.equals("white") ? Colour.WHITE : Colour.BLACK);
                case "komi" -> setup.withKomi(Double.parseDouble(comment.text));
                case "max steps" -> setup.withMaxSteps(Long.parseLong(comment.text));
                default -> setup;
            };
        }
        return setup;
    }

    private void run(Program program, Setup setup) {
        for (Comment failure : all("run-time error")) {
            assertFails(() -> program.start(setup), failure.line, failure.text);
        }
        if (all("run-time error").isEmpty()) {
            Game game = program.start(setup);
            comments.forEach(comment -> act(game, comment));
            assertThat(game.output())
                    .containsExactlyElementsOf(
                            all("expect").stream().map(Comment::text).toList());
        }
    }

    private void act(Game game, Comment comment) {
        String where = "line " + comment.line;
        switch (comment.kind) {
            case "play" -> {
                for (String word : comment.text.split(" ", -1)) {
                    assertThat(game.play(move(game, word))).as(where).isEmpty();
                }
            }
            case "refused", "refused here" -> verifyRefusal(game, comment);
            case "fails here" ->
                assertFails(() -> game.play(move(game, comment.firstWord())), comment.line, comment.rest());
            case "undo" -> assertThat(game.undo()).as(where).isTrue();
            case "path" -> assertThat(String.join(" ", lastPath)).as(where).isEqualTo(comment.text);
            case "legal", "board", "marks", "next", "status", "result" ->
                assertThat(observe(game, comment.kind)).as(where).isEqualTo(comment.text);
            default -> {}
        }
    }

    private static String observe(Game game, String what) {
        return switch (what) {
            case "legal" -> spell(game, game.legalMoves());
            case "marks" ->
                game.marks().entrySet().stream()
                        .map(mark -> mark.getKey() + " {"
                                + spell(
                                        game,
                                        mark.getValue().stream().map(Move::at).toList()) + "}")
                        .collect(Collectors.joining(" "));
            case "board" ->
                String.join(
                        " / ",
                        game.position().rows().stream()
                                .map(row -> row.replace(' ', '_'))
                                .toList());
            case "next" -> game.next().toString();
            case "status" -> game.isOver() ? "over" : "open";
            default -> Plays.result(game);
        };
    }

    private void verifyRefusal(Game game, Comment comment) {
        Refusal refusal = game.play(move(game, comment.firstWord()))
                .orElseThrow(() -> new AssertionError("line " + comment.line + ": the move was accepted"));
        assertThat(refusal.reason()).contains(comment.rest());
        if (comment.kind.equals("refused here")) {
            assertThat(refusal.place().line()).isEqualTo(comment.line);
        }
        lastPath = refusal.path();
    }

    private static void assertFails(ThrowingCallable run, int line, String fragment) {
        assertThatThrownBy(run).isInstanceOfSatisfying(RunException.class, failure -> {
            assertThat(words(failure.diagnostic())).contains(fragment);
            assertThat(failure.diagnostic().span().line()).isEqualTo(line);
        });
    }

    private static Move move(Game game, String word) {
        return word.startsWith("W:")
                ? move(game, word.substring(2)).by(Colour.WHITE)
                : game.setup().coords().parseMove(word, game.position().size()).orElseThrow();
    }

    private static String spell(Game game, List<Move> moves) {
        return moves.stream()
                .map(move -> game.setup().coords().format(move, game.position().size()))
                .collect(Collectors.joining(" "));
    }

    private List<Comment> all(String kind) {
        return comments.stream().filter(comment -> comment.kind.equals(kind)).toList();
    }
}
