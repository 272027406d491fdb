package dolduk.lang.check;

import static org.assertj.core.api.Assertions.assertThat;

import dolduk.diagnostic.Diagnostic;
import dolduk.diagnostic.Source;
import dolduk.lang.ir.BuiltIn;
import dolduk.lang.ir.Symbol;
import dolduk.lang.ir.Symbols;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class AnalysisTest {
    private static Analysis analyse(String text) {
        return Analysis.of(new Source("typed", text));
    }

    @Test
    void aProgramWithErrorsKeepsItsSymbols() {
        Analysis analysis = analyse("""
                option LIMIT = 5
                SEEN(p/q)
                move 1 to TOTAL
                move TOTAL + to OTHER
                goto NOWHERE
                TWICE(X)
                if < X > 0 > {
                  return X * 2
                """);
        Symbols symbols = analysis.program().symbols();
        assertThat(analysis.hasErrors()).isTrue();
        assertThat(analysis.diagnostics())
                .extracting(each -> each.span().line())
                .containsExactly(4, 7);
        assertThat(symbols.options()).extracting(Symbol::name).containsExactly("LIMIT");
        assertThat(symbols.registers()).extracting(Symbol::name).containsExactly("SEEN");
        assertThat(symbols.globals()).extracting(Symbol::name).containsExactly("TOTAL");
        assertThat(symbols.procedures()).extracting(Symbol::name).containsExactly("TWICE");
        assertThat(analysis.tree().unfinished()).isTrue();
    }

    /** A new built-in must not break the programs that already use its name. */
    @ParameterizedTest
    @EnumSource(value = BuiltIn.class, mode = EnumSource.Mode.EXCLUDE, names = "AT")
    void aProgramMayUseABuiltInsNameForSomethingOfItsOwn(BuiltIn builtIn) {
        List<String> uses = List.of(
                "move 1 to @\ndisplay @",
                "option @ = 1\ndisplay @",
                "display @(1)\n@(X)\nreturn X",
                "@(p/q)\nadd at(1, 1) to @(p)+");
        int warned = 0;
        for (String use : uses) {
            Analysis analysis = analyse(use.replace("@", builtIn.word()));
            assertThat(analysis.hasErrors()).as(use).isFalse();
            warned += analysis.diagnostics().size();
        }
        // Bare names and names with brackets are separate, so only two of the four uses hide the built-in.
        assertThat(warned).isEqualTo(2);
    }

    @Test
    void everyPrefixOfAShippedProgramIsAnalysed() throws IOException {
        String text = Files.readString(Path.of("programs/go.rule")).replaceAll(" *#.*", "");
        int options = 0;
        for (int end = 0; end <= text.length(); end++) {
            String typed = text.substring(0, end);
            Analysis analysis = analyse(typed);
            for (Diagnostic diagnostic : analysis.diagnostics()) {
                assertThat(diagnostic.span().end())
                        .as(typed)
                        .isBetween(diagnostic.span().start(), end);
            }
            // What the finished lines declare is still known while the next line is typed.
            int known = analysis.program().symbols().options().size();
            assertThat(known).as(typed).isGreaterThanOrEqualTo(options);
            options = typed.endsWith("\n") ? known : options;
        }
        assertThat(options).isPositive();
        assertThat(analyse(text).diagnostics()).isEmpty();
    }

    @Test
    void aReturnThatDoesNotParseIsNotBlamedOnItsCallers() {
        String calls = "display FIVE(1), FIVE(2)\nFIVE(X)\n";
        assertThat(onlyMessage(calls + "  return X == 5")).contains("==");
        assertThat(onlyMessage(calls + "  if < X > 0 > {\n    return X == 5\n  }"))
                .contains("==");
        assertThat(onlyMessage("display SHOW(1)\nSHOW(X)\n  display X")).contains("returns no value");
    }

    @Test
    void aTextThatCannotBeReadIsOneError() {
        assertThat(onlyMessage("display 1\0")).contains("not text");
        assertThat(onlyMessage("#".repeat(Analysis.MAX_SOURCE_BYTES + 1))).contains("1 MB");
        assertThat(onlyMessage("display " + "(".repeat(1000))).contains("nested more than 200 deep");
    }

    @Test
    void aStackThatIsTooSmallIsAnErrorToo() throws InterruptedException {
        assertThat(analyse("display 1+1").hasErrors()).isFalse();
        String[] message = {""};
        Runnable work = () -> message[0] = onlyMessage("display 1" + "+1".repeat(10_000));
        Thread shallow = new Thread(null, work, "shallow", 256 << 10);
        shallow.start();
        shallow.join();
        assertThat(message[0]).contains("too long");
    }

    private static String onlyMessage(String text) {
        Analysis analysis = analyse(text);
        assertThat(analysis.hasErrors()).isTrue();
        assertThat(analysis.diagnostics()).hasSize(1);
        return analysis.diagnostics().get(0).message();
    }
}
