package dolduk.editors;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import dolduk.NodeJs;
import dolduk.diagnostic.Source;
import dolduk.lang.ir.BuiltIn;
import dolduk.lang.syntax.ConcreteSyntax;
import dolduk.lang.syntax.Keywords;
import dolduk.lang.syntax.SyntaxToken;
import dolduk.lang.syntax.TokenKind;
import dolduk.record.cases.CaseLine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Checks that the VS Code extension's grammars, run by VS Code's own tokenizer, agree with Dolduk's parsers. */
class TextMateGrammarTest {
    private static final Path EVERY_WORD = Path.of("src/test/resources/editors/every-word.rule");
    /** The parser reads these board shapes as names, which the checker then looks up. */
    private static final List<String> SHAPES = List.of("diagonal", "hex", "torus", "hexagon", "triangle");

    /** A token with the distinct TextMate scopes of its characters. */
    private record Coloured(SyntaxToken token, List<String> scopes) {
        boolean is(String pattern) {
            return scopes.stream().allMatch(scope -> scope.matches("(" + pattern + ")\\..*"));
        }

        boolean agrees() {
            return switch (token.kind()) {
                case KEYWORD -> is("keyword|constant.language.boolean");
                case NAME ->
                    is("variable|constant.language.colour|constant.other|support.variable|entity.name.namespace")
                            || (SHAPES.contains(token.plain())
                                    && token.span().source().text().startsWith("board ", lineStart()));
                case CALLEE -> is("entity.name.function|support.function|constant.language.colour");
                case LABEL -> is("entity.name.label");
                case SUBSCRIPT -> is("variable.parameter.subscript");
                case NUMBER -> is("constant.numeric");
                case TEXT -> is("string|constant.character.escape");
                case COMMENT -> is("comment");
                case OPERATOR, SUFFIX -> is("keyword.operator");
                case PREFIX -> is(token.plain().equals("-") ? "keyword.operator" : "support.function.prefix");
                case QUANTIFIER_OPEN -> scopes.get(0).contains("quantifier");
                default -> true;
            };
        }

        private int lineStart() {
            return token.span().source().lineStart(token.span().line());
        }

        @Override
        public String toString() {
            return "%s:%d %s %s is %s"
                    .formatted(token.span().source().name(), token.span().line(), token.kind(), token.plain(), scopes);
        }
    }

    /** Returns, for each file, the TextMate scope of each character. */
    private static List<String[]> scopes(List<Path> files) throws IOException, InterruptedException {
        List<String> arguments = new ArrayList<>(List.of("editors/vscode/test/tokenize.js"));
        files.forEach(file -> arguments.add(file.toString()));
        return NodeJs.run("vscode-textmate", arguments)
                .lines()
                .map(line -> new Gson().fromJson(line, String[].class))
                .toList();
    }

    private static List<Coloured> coloured(List<Path> files) throws IOException, InterruptedException {
        List<String[]> answers = scopes(files);
        List<Coloured> all = new ArrayList<>();
        for (int i = 0; i < files.size(); i++) {
            String[] scopes = answers.get(i);
            ConcreteSyntax syntax =
                    ConcreteSyntax.of(new Source(files.get(i).toString(), Files.readString(files.get(i))));
            assertThat(syntax.hasErrors())
                    .as("%s has a syntax error", files.get(i))
                    .isFalse();
            for (SyntaxToken token : syntax.tokens()) {
                all.add(new Coloured(
                        token,
                        Arrays.stream(scopes, token.span().start(), token.span().end())
                                .distinct()
                                .toList()));
            }
        }
        return all;
    }

    @Test
    void everyTokenIsColouredAsWhatTheParserTakesItFor() throws IOException, InterruptedException {
        List<Path> files = new ArrayList<>(List.of(EVERY_WORD));
        for (String folder : List.of("programs", "examples")) {
            try (Stream<Path> listed = Files.list(Path.of(folder))) {
                listed.filter(file -> file.toString().endsWith(".rule")).forEach(files::add);
            }
        }
        assertThat(files).hasSizeGreaterThan(10);
        assertThat(coloured(files).stream().filter(each -> !each.agrees())).isEmpty();
    }

    @Test
    void everyKeywordAndBuiltInIsKnown() throws IOException, InterruptedException {
        List<Coloured> sample = coloured(List.of(EVERY_WORD));
        String hint = "a new word goes in rule.tmLanguage.json and in " + EVERY_WORD;
        assertThat(words(sample, "keyword|constant.language.boolean"))
                .as(hint)
                .containsAll(Keywords.ALL)
                .containsAll(Keywords.CONTEXTUAL);
        assertThat(words(sample, "support.function|support.variable"))
                .as(hint)
                .containsAll(Arrays.stream(BuiltIn.values()).map(BuiltIn::word).toList());
    }

    @Test
    void everyLineOfACaseIsKnown(@TempDir Path folder) throws IOException, InterruptedException {
        List<String> words =
                Arrays.stream(CaseLine.Kind.values()).map(CaseLine.Kind::word).toList();
        String text = "case The #1 ko\n  " + String.join("\n  ", words) + "\n  | X # .\n  refused D4 \"a #2\" # why\n";
        String[] scopes = scopes(List.of(Files.writeString(folder.resolve("all.test"), text)))
                .get(0);
        for (String word : words) {
            int start = text.indexOf(" " + word + "\n") + 1;
            assertThat(Arrays.copyOfRange(scopes, start, start + word.length()))
                    .as("%s in cases.tmLanguage.json", word)
                    .allMatch(scope -> scope.startsWith("keyword."));
        }
        assertThat(Stream.of("#1", "# .", "#2", "# why")
                        .map(sign -> scopes[text.indexOf(sign)].split("\\.", -1)[0]))
                .containsExactly("entity", "markup", "string", "comment");
    }

    private static List<String> words(List<Coloured> tokens, String scopes) {
        return tokens.stream()
                .filter(each -> each.token.kind() != TokenKind.PREFIX && each.is(scopes))
                .map(each -> each.token.plain())
                .distinct()
                .toList();
    }
}
