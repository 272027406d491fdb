package dolduk.lang.ir;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dolduk.diagnostic.Source;
import dolduk.diagnostic.Span;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Tests what operations, statements and built-ins declare about themselves. */
class OpTest {
    private static final Span SPAN = new Source("test", "").span(0, 0);
    private static final Term ONE = Term.number(SPAN, 1);
    private static final Term EMPTY = Term.constant(Type.SET, SPAN, 0);

    @Test
    void aTermOrStepOfTheWrongShapeCannotBeBuilt() {
        Scope scope = Scope.of(new Procedure("", SPAN, List.of()));
        List<Runnable> wrong = List.of(
                () -> Term.of(Op.PLUS, Type.NUMBER, SPAN, ONE),
                () -> Term.of(Op.PLUS, Type.NUMBER, SPAN, ONE, EMPTY),
                () -> Term.of(Op.PLUS, Type.SET, SPAN, ONE, ONE),
                () -> Term.of(BuiltIn.SHIFT, SPAN, List.of(ONE, ONE, ONE)),
                () -> Term.of(BuiltIn.PARTS, SPAN, List.of(EMPTY)),
                () -> Step.simple(Step.Action.SCORE, SPAN, scope, null, List.of(ONE)),
                () -> Step.simple(Step.Action.IF, SPAN, scope, null, List.of(EMPTY)));
        for (Runnable building : wrong) {
            assertThatThrownBy(building::run).isInstanceOf(IllegalArgumentException.class);
        }
    }

    @Test
    void arithmeticThatCanFailIsNotHarmless() {
        long[] values = {Long.MIN_VALUE, -1, 0, 1, Long.MAX_VALUE};
        int failures = 0;
        for (Op op : Op.values()) {
            for (int i = 0; op.takesTwoNumbers() && i < values.length * values.length; i++) {
                long a = values[i / values.length];
                long b = values[i % values.length];
                try {
                    op.apply(a, b);
                } catch (ArithmeticException failure) {
                    failures++;
                    Term term = Term.of(op, Type.NUMBER, SPAN, Term.number(SPAN, a), Term.number(SPAN, b));
                    assertThat(term.isHarmless()).as("%s", term).isFalse();
                }
            }
        }
        assertThat(failures).isPositive();
    }

    @Test
    void aBuiltInHasTheEffectOfItsRowAndOfItsArguments() {
        Term quotient = Term.of(Op.DIVIDE, Type.NUMBER, SPAN, ONE, ONE);
        assertThat(Term.of(BuiltIn.SHIFT, SPAN, List.of(EMPTY, ONE, ONE)).isHarmless())
                .isTrue();
        assertThat(Term.of(BuiltIn.SHIFT, SPAN, List.of(EMPTY, ONE, quotient)).isHarmless())
                .isFalse();
    }

    @Test
    void aPlainBuiltInKeepsToWhatTheGeneralPathSupports() {
        for (BuiltIn row : BuiltIn.values()) {
            assertThat(BuiltIn.named(row.word(), row.takesBrackets())).isEqualTo(row);
            if (row.isPlain()) {
                assertThat(row.parameters()).isSubsetOf(Type.SET, Type.NUMBER);
                assertThat(row.result()).isIn(Type.SET, Type.NUMBER, Type.TRUTH, Type.TEXT, Type.SETS);
                assertThat(row.takesBrackets() || (row.parameters().isEmpty() && row.result() != Type.SETS))
                        .isTrue();
                assertThat(row.reads()).isNotIn(Reads.VARIABLE, Reads.REGISTER, Reads.CALLEE);
                assertThat(row.effect()).isIn(Effect.NONE, Effect.OVERFLOW, Effect.FAILURE);
            }
        }
    }

    @Test
    void noCodeDependsOnTheOrderOrSpellingOfTheConstants() {
        JavaClasses classes = new ClassFileImporter()
                .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
                .importPackages(
                        "dolduk.lang.ir", "dolduk.lang.check", "dolduk.lang.optimise", "dolduk.runtime.interpreter");
        for (Class<?> table : List.of(Op.class, Step.Action.class, Type.class, BuiltIn.class)) {
            noClasses()
                    .should()
                    .callMethod(table, "compareTo", Enum.class)
                    .orShould()
                    .callMethod(table, "valueOf", String.class)
                    .check(classes);
        }
    }
}
