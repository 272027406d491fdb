package dolduk;

import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaCall;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.ArchCondition;
import dolduk.board.Coords;
import dolduk.board.Diagram;
import dolduk.board.Notation;
import dolduk.debug.step.Debugger;
import dolduk.diagnostic.Diagnostic;
import dolduk.diagnostic.Digits;
import dolduk.diagnostic.Plural;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.Renderer;
import dolduk.diagnostic.TerminalText;
import dolduk.diagnostic.TextStyle;
import dolduk.diagnostic.UserError;
import dolduk.diagnostic.text.Messages;
import dolduk.game.Program;
import dolduk.game.Replay;
import dolduk.game.Settings;
import dolduk.game.Setup;
import dolduk.record.RecordEntry;
import dolduk.runtime.engine.Engine;
import dolduk.runtime.interpreter.Executable;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    /** Each of these packages may use only those before it. */
    private static final List<String> PACKAGES = List.of(
            "diagnostic",
            "board",
            "record",
            "lang.syntax",
            "lang.ir",
            "lang.check",
            "lang.optimise",
            "lang.editor",
            "runtime.engine",
            "runtime.interpreter",
            "game",
            "debug",
            "search",
            "app");

    /** These packages hand values to the front ends, which put them into words. */
    private static final String[] WORDLESS = named(List.of("lang.editor", "debug", "search"));

    private static final JavaClasses CLASSES = new ClassFileImporter()
            .importUrl(Program.class.getProtectionDomain().getCodeSource().getLocation());

    private static String[] named(List<String> packages) {
        return packages.stream().map(name -> "dolduk." + name + "..").toArray(String[]::new);
    }

    private static DescribedPredicate<JavaCall<?>> callTo(Class<?> type, String names) {
        return target(owner(assignableTo(type))).and(target(nameMatching(names)));
    }

    @Test
    void everyPackageHasItsPlace() {
        classes()
                .that()
                .doNotHaveSimpleName("package-info")
                .and()
                .doNotBelongToAnyOf(Internal.class)
                .should()
                .resideInAnyPackage(named(PACKAGES))
                .check(CLASSES);
    }

    @Test
    void packagesDependOnlyOnThoseBeforeThem() {
        for (int i = 1; i < PACKAGES.size(); i++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(named(PACKAGES.subList(0, i)))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(named(PACKAGES.subList(i, i + 1)))
                    .check(CLASSES);
        }
    }

    @Test
    void noTwoPackagesUseEachOther() {
        slices().matching("dolduk.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void clientsReachTheInterpreterOnlyThroughTheEngine() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dolduk.runtime.interpreter..")
                .and()
                .doNotBelongToAnyOf(Program.class)
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dolduk.runtime.interpreter..")
                .check(CLASSES);
        assertThat(CLASSES.get(Program.class).getDirectDependenciesFromSelf().stream()
                        .map(dependency -> dependency.getTargetClass().getName())
                        .filter(name -> name.startsWith("dolduk.runtime.interpreter")))
                .containsOnly(Executable.class.getName());
    }

    /** The reports and the replay page are left out, since they play again a game that a session has opened. */
    @Test
    void frontEndsOpenAGameOnlyThroughTheSession() {
        noClasses()
                .that()
                .resideInAnyPackage(named(
                        List.of("app.cli", "app.shell", "app.gtp", "app.dap", "app.web.playground", "search.cases")))
                .should()
                .callMethodWhere(callTo(Program.class, "start|with|withBoard|withShape"))
                .orShould()
                .callMethodWhere(callTo(Setup.class, "of|with.*|newEngine"))
                .orShould()
                .callMethodWhere(callTo(Settings.class, "resolve"))
                .orShould()
                .callConstructorWhere(target(owner(assignableTo(Replay.class))))
                .orShould()
                .callConstructor(Debugger.class, Program.class, Setup.class, List.class)
                .check(CLASSES);
    }

    @Test
    void aRecordIsReplayedInOnePlace() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dolduk.record..")
                .and()
                .haveNameNotMatching(".*\\.(Replay|JudgedPosition)")
                .should()
                .callMethodWhere(callTo(RecordEntry.Setup.class, "applyTo"))
                .check(CLASSES);
    }

    /** The exempt classes are the engine, which only passes its notation on, and those whose public API returns a reason or a message as text. */
    @Test
    void onlyReportAndTheFrontEndsWordAValue() {
        noClasses()
                .that()
                .resideInAnyPackage(WORDLESS)
                .or()
                .resideInAnyPackage("dolduk.runtime.engine..", "dolduk.game..")
                .and()
                .doNotBelongToAnyOf(Engine.class)
                .and()
                .doNotHaveSimpleName("RefusalReason")
                .and()
                .haveNameNotMatching(
                        ".*\\.(RunError|Program|ProgramException|BoardFit|JudgedPosition|WrittenMoves|MoveNames|Settings|Session|RefusalTrail|SearchChecks|ProgramFiles|GameSaver|PlayerSpec|Vertices|OutsidePlayer|GameValue|GoalCheck)")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(
                        Plural.class,
                        Digits.class,
                        TextStyle.class,
                        Renderer.class,
                        TerminalText.class,
                        Diagram.class,
                        Notation.class)
                .orShould()
                .callMethodWhere(callTo(Coords.class, "format|columnLabel|rowLabel"))
                .orShould()
                .callMethodWhere(callTo(String.class, "format|formatted"))
                .orShould(ArchCondition.from(DescribedPredicate.<JavaClass>describe(
                        "have messages but no user's error to give",
                        type -> uses(type, Messages.class) && !uses(type, UserError.class))))
                .check(CLASSES);
    }

    private static boolean uses(JavaClass type, Class<?> used) {
        return type.getDirectDependenciesFromSelf().stream()
                .anyMatch(each -> each.getTargetClass().isEquivalentTo(used));
    }

    @Test
    void noMessageIsReadBack() {
        noClasses()
                .that()
                .resideInAnyPackage(WORDLESS)
                .should()
                .callMethodWhere(callTo(Throwable.class, "getMessage"))
                .orShould()
                .callMethodWhere(callTo(Diagnostic.class, "message|mend"))
                .orShould()
                .callMethodWhere(callTo(Problem.class, "message|hint|summary"))
                .check(CLASSES);
    }

    @Test
    void antlrStaysInSyntaxAndTerminalsInTheFrontEnds() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dolduk.lang.syntax..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.antlr..", "dolduk.lang.syntax.antlr")
                .check(CLASSES);
        noClasses()
                .that()
                .resideOutsideOfPackages("dolduk.app.shell..", "dolduk.app.cli..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.jline..", "picocli..", "me.tongfei..")
                .orShould()
                .accessField(System.class, "out")
                .orShould()
                .accessField(System.class, "err")
                .check(CLASSES);
    }

    @Test
    void noStaticFieldIsReassigned() {
        fields().that()
                .areStatic()
                .and()
                .areDeclaredInClassesThat()
                .resideOutsideOfPackage("dolduk.lang.syntax.antlr")
                .should()
                .beFinal()
                .check(CLASSES);
    }
}
