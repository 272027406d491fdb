package dolduk;

import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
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
import dolduk.diagnostic.Diagnostic;
import dolduk.diagnostic.Digits;
import dolduk.diagnostic.Ink;
import dolduk.diagnostic.Plural;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.Renderer;
import dolduk.diagnostic.TerminalText;
import dolduk.diagnostic.UserError;
import dolduk.engine.Engine;
import dolduk.eval.Executable;
import dolduk.game.JudgedPosition;
import dolduk.game.Program;
import dolduk.game.Replay;
import dolduk.record.RecordEntry;
import dolduk.text.Messages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    /** Each may use only those before it. */
    private static final List<String> PACKAGES = List.of(
            "text",
            "diagnostic",
            "board",
            "record",
            "syntax",
            "ir",
            "check",
            "plan",
            "engine",
            "eval",
            "game",
            "debug",
            "search",
            "editor",
            "report",
            "load",
            "gtp",
            "page",
            "playground",
            "shell",
            "protocol",
            "lsp",
            "dap",
            "cli");

    /** They hand values to {@code report} and the front ends, which come after it. */
    private static final String[] WORDLESS =
            named(PACKAGES.subList(PACKAGES.indexOf("game") + 1, PACKAGES.indexOf("report")));

    private static final int MOST_FILES = 25;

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
        assertThat(CLASSES.stream()
                        .map(JavaClass::getPackageName)
                        .filter(name -> !name.equals("dolduk"))
                        .map(name -> name.split("\\.", -1)[1]))
                .isSubsetOf(PACKAGES);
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
                .resideOutsideOfPackage("dolduk.eval..")
                .and()
                .doNotBelongToAnyOf(Program.class)
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dolduk.eval..")
                .check(CLASSES);
        assertThat(CLASSES.get(Program.class).getDirectDependenciesFromSelf().stream()
                        .map(dependency -> dependency.getTargetClass().getName())
                        .filter(name -> name.startsWith("dolduk.eval")))
                .containsOnly(Executable.class.getName());
    }

    @Test
    void aRecordIsReplayedInOnePlace() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dolduk.record..")
                .and()
                .doNotBelongToAnyOf(Replay.class, JudgedPosition.class)
                .should()
                .callMethodWhere(callTo(RecordEntry.Setup.class, "applyTo"))
                .check(CLASSES);
    }

    /** An engine only hands its notation on, and the public API promises a refusal's reason, and an error's message, as text. */
    @Test
    void onlyReportAndTheFrontEndsWordAValue() {
        noClasses()
                .that()
                .resideInAnyPackage(WORDLESS)
                .or()
                .resideInAnyPackage("dolduk.engine..", "dolduk.game..")
                .and()
                .doNotBelongToAnyOf(Engine.class)
                .and()
                .doNotHaveSimpleName("RefusalReasons")
                .and()
                .haveNameNotMatching(".*\\.(RunError|Program|ProgramFiles|GameSaver|PlayerSpec|GameValue|GoalCheck)")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(
                        Plural.class,
                        Digits.class,
                        Ink.class,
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
                .callMethodWhere(callTo(Problem.class, "message|mend|summary"))
                .check(CLASSES);
    }

    @Test
    void antlrStaysInSyntaxAndTerminalsInTheFrontEnds() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dolduk.syntax..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.antlr..", "dolduk.syntax.antlr")
                .check(CLASSES);
        noClasses()
                .that()
                .resideOutsideOfPackages("dolduk.shell..", "dolduk.cli..")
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
                .resideOutsideOfPackage("dolduk.syntax.antlr")
                .should()
                .beFinal()
                .check(CLASSES);
    }

    @Test
    void noFileNameOccursTwice() throws IOException {
        assertThat(filesUnderSrc().stream()
                        .filter(file -> !file.startsWith("src/test/resources/releases"))
                        .map(Path::getFileName))
                .doesNotHaveDuplicates();
    }

    @Test
    void noPackageIsLarge() throws IOException {
        assertThat(filesUnderSrc().stream()
                        .filter(file -> file.toString().endsWith(".java"))
                        .collect(groupingBy(Path::getParent, counting())))
                .allSatisfy(
                        (folder, files) -> assertThat(files).as("%s", folder).isLessThan(MOST_FILES));
    }

    /** Without each package's {@code package-info.java}. */
    private static List<Path> filesUnderSrc() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src"))) {
            return files.filter(file -> Files.isRegularFile(file) && !file.endsWith("package-info.java"))
                    .toList();
        }
    }
}
