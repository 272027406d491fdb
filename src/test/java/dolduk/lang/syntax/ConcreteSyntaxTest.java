package dolduk.lang.syntax;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dolduk.diagnostic.Source;
import dolduk.lang.syntax.ConcreteSyntax.Line;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ConcreteSyntaxTest {
    private static final int MUTANTS = Integer.getInteger("mutants", 2000);
    private static final List<String> INSERTS = List.of(
            "{",
            "}",
            "{\n",
            "\n}\n",
            "(",
            ")",
            ")of",
            "<",
            ">",
            "\"",
            "“",
            "\\",
            "#",
            "＃",
            "\n",
            ",\n",
            " And\n",
            "\t",
            "\u200B",
            "\u00A0",
            "（",
            "😀",
            "\uD83D",
            "\uDE00",
            "\uDB40\uDC01",
            "돌",
            "z-",
            "A≠(",
            "} else {",
            "++",
            "\0");

    private static ConcreteSyntax read(String text) {
        return ConcreteSyntax.of(new Source("text", text));
    }

    /** Lists the spelling and kind of each token other than spaces. */
    private static String kinds(String text) {
        return read(text).tokens().stream()
                .filter(token -> token.kind() != TokenKind.SPACE)
                .map(token -> (token.spelling().strip() + " " + token.kind()).strip())
                .collect(joining("; "));
    }

    @Test
    void angleBracketsAndBracesAreToldApart() {
        assertThat(kinds("if < {a} > (1) > { end else move {} to X }"))
                .isEqualTo("if KEYWORD; < CONDITION_OPEN; { GROUP_OPEN; a NAME; } GROUP_CLOSE; > OPERATOR; "
                        + "( GROUP_OPEN; 1 NUMBER; ) GROUP_CLOSE; > CONDITION_CLOSE; { BLOCK_OPEN; end KEYWORD; "
                        + "else KEYWORD; move KEYWORD; { GROUP_OPEN; } GROUP_CLOSE; to KEYWORD; X NAME; } BLOCK_CLOSE");
    }

    @Test
    void signsAndNamesTakeTheirKindFromTheirPlace() {
        assertThat(kinds("add z-R(q)i - -n to R(p)+"))
                .isEqualTo("add KEYWORD; z- PREFIX; R CALLEE; ( ARGUMENTS_OPEN; q NAME; ) ARGUMENTS_CLOSE; "
                        + "i SUBSCRIPT; - OPERATOR; - PREFIX; n NAME; to KEYWORD; R CALLEE; ( ARGUMENTS_OPEN; p NAME; "
                        + ") ARGUMENTS_CLOSE; + SUFFIX");
        assertThat(kinds("win: goto win")).isEqualTo("win LABEL; : COLON; goto KEYWORD; win LABEL");
        assertThat(kinds("option K = -1 | 2"))
                .isEqualTo("option KEYWORD; K NAME; = OPTION_SIGN; - PREFIX; 1 NUMBER; | OPTION_SIGN; 2 NUMBER");
        assertThat(kinds("return E(k in X) Non p(k)ofY in Z"))
                .isEqualTo("return KEYWORD; E( QUANTIFIER_OPEN; k NAME; in KEYWORD; X NAME; ) QUANTIFIER_CLOSE; "
                        + "Non KEYWORD; p CALLEE; ( ARGUMENTS_OPEN; k NAME; ) ARGUMENTS_CLOSE; of KEYWORD; Y NAME; "
                        + "in OPERATOR; Z NAME");
    }

    @Test
    void commentsContinuationsAndTheTextAfterTheProgramAreKept() {
        assertThat(kinds("{\ndisplay \"#\", # one\n 2\n} # two\nposted # in\n2008"))
                .isEqualTo("{ PROGRAM_OPEN; NEWLINE; display KEYWORD; \"#\" TEXT; , COMMA; # one COMMENT; "
                        + "CONTINUATION; 2 NUMBER; NEWLINE; } PROGRAM_CLOSE; # two COMMENT; NEWLINE; "
                        + "posted # in IGNORED; NEWLINE; 2008 IGNORED");
    }

    @Test
    void aTokenHasItsSpellingAndItsMeaning() {
        List<SyntaxToken> tokens = read("return （X ∪ Y union Z） ≦ 1").tokens();
        assertThat(tokens.stream().map(SyntaxToken::operator).filter(Objects::nonNull))
                .containsExactly(Operator.UNION, Operator.UNION, Operator.AT_MOST);
        assertThat(List.of(tokens.get(2).spelling(), tokens.get(2).plain())).containsExactly("（", "(");
    }

    @Test
    void linesKnowTheirDepthAndWhetherTheyParsed() {
        ConcreteSyntax syntax = read("suppose {\n  # why\n  if < F(a > {\n    end\n  }\n}\n\nend");
        assertThat(syntax.lines()).extracting(Line::depth).containsExactly(0, 1, 1, 2, 2, 1, 0, 0);
        assertThat(syntax.lines().stream().filter(Line::broken))
                .containsExactly(syntax.lines().get(2));
        assertThat(syntax.hasErrors()).isTrue();
        assertThat(read("goto NOWHERE").hasErrors()).isFalse();
        assertThat(kinds("if < F(a) ; > { goto L"))
                .isEqualTo("if KEYWORD; < CONDITION_OPEN; F CALLEE; ( ARGUMENTS_OPEN; a NAME; ) ARGUMENTS_CLOSE; "
                        + "; STRAY; > CONDITION_CLOSE; { BLOCK_OPEN; goto KEYWORD; L LABEL");
    }

    @Test
    void everyProgramAndMutantPrintsAsItWasWritten() throws IOException {
        List<String> programs = new ArrayList<>(List.of("", "end\n " + "(".repeat(300) + "\nend"));
        for (String folder : List.of("programs", "examples", "src/test/resources/language")) {
            try (Stream<Path> files = Files.walk(Path.of(folder))) {
                for (Path file : files.filter(f -> f.toString().endsWith(".rule"))
                        .sorted()
                        .toList()) {
                    programs.add(Files.readString(file));
                }
            }
        }
        assertThat(programs).hasSizeGreaterThan(100).allSatisfy(ConcreteSyntaxTest::roundTrips);
        Random random = new Random(1);
        for (int i = 0; i < MUTANTS; i++) {
            StringBuilder text = new StringBuilder(programs.get(random.nextInt(programs.size())));
            for (int edits = 1 + random.nextInt(6); edits > 0; edits--) {
                int at = random.nextInt(text.length() + 1);
                text.replace(at, at + random.nextInt(3), INSERTS.get(random.nextInt(INSERTS.size())));
            }
            roundTrips(text.toString());
        }
    }

    private static void roundTrips(String text) {
        Source source = new Source("text", text);
        ConcreteSyntax syntax = ConcreteSyntax.of(source);
        assertThat(syntax.print()).isEqualTo(source.text());
        assertThat(syntax.tokens()).as(text).allMatch(token -> fitsItsKind(token, syntax.hasErrors()));
    }

    /** Tells whether a token's text is possible for its kind. Text that the parser lost would come back as a comment, which a round trip alone would not reveal. */
    private static boolean fitsItsKind(SyntaxToken token, boolean hasErrors) {
        String spelling = token.spelling();
        return switch (token.kind()) {
            case NEWLINE, CONTINUATION -> spelling.equals("\n");
            case COMMENT -> spelling.matches("[#＃][^\n]*");
            case STRAY -> hasErrors;
            default -> !spelling.isEmpty() && !spelling.contains("\n");
        };
    }
}
