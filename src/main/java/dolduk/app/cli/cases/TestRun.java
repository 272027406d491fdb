package dolduk.app.cli.cases;

import static dolduk.diagnostic.TerminalText.printable;
import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.cli.input.Opener;
import dolduk.app.cli.output.Exit;
import dolduk.app.cli.output.Streams;
import dolduk.app.cli.run.CoverageFlag;
import dolduk.app.report.Json;
import dolduk.app.report.cases.FindingText;
import dolduk.debug.coverage.Coverage;
import dolduk.diagnostic.Plural;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.Span;
import dolduk.diagnostic.TextStyle;
import dolduk.diagnostic.UserError;
import dolduk.game.Program;
import dolduk.game.ProgramException;
import dolduk.game.ProgramFiles;
import dolduk.record.cases.Case;
import dolduk.record.cases.CaseFile;
import dolduk.search.cases.CaseContext;
import dolduk.search.cases.CaseRunner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs the test cases of some programs once. An error in one program, file or case does not stop the others. */
public final class TestRun {
    private static final String RULE = ".rule";

    /** The test cases of one file. {@code file} is null if they are bundled with Dolduk. */
    private record Suite(@Nullable Path file, List<Case> cases) {}

    private final CaseFlags flags;
    private final FileWatch watch;
    private final Streams streams;
    private final Opener opener;
    private int exitCode = Exit.FINE;
    private int passed;
    private int errors;
    private int failed;

    public TestRun(CaseFlags flags, FileWatch watch, Streams streams) {
        this.flags = flags;
        this.watch = watch;
        this.streams = streams;
        this.opener = flags.loading.opener(flags.game, streams);
        flags.threads.check();
    }

    /**
     * Runs the test cases, and returns the exit code. Each argument is a program, a program's {@code .test} file, or a
     * folder of {@code .test} files.
     */
    public int run(List<String> arguments) {
        List<String> programs = new ArrayList<>();
        for (String argument : arguments) {
            reporting(argument, () -> programs.addAll(programs(argument)));
        }
        for (String program : programs) {
            reporting(program, () -> test(program));
        }
        if (passed + failed == 0 && exitCode == Exit.FINE) {
            String message = flags.only.isEmpty()
                    ? tr("no case was run")
                    : tr("no case has {0} in its name", Problem.quote(flags.only));
            streams.tell(new UserError(message, ""));
            return Exit.BAD_INPUT;
        } else if (programs.size() > 1 && !flags.json) {
            String total = tally(passed, failed) + (errors == 0 ? "" : ", " + Plural.of(errors, "error"));
            streams.println(streams.outStyle().bold(total));
        }
        return exitCode;
    }

    private void reporting(String program, Runnable work) {
        try {
            work.run();
        } catch (ProgramException wrong) {
            report(program, null, UserError.of(wrong.diagnostics()));
        } catch (UserError wrong) {
            report(program, null, wrong);
        } catch (InvalidPathException invalid) {
            report(
                    program,
                    null,
                    new UserError(program, tr("this cannot be a file's name here"), tr("is the locale UTF-8?")));
        }
    }

    private void report(String program, @Nullable Case each, UserError wrong) {
        streams.tell(wrong);
        errors++;
        exitCode = Math.max(exitCode, Exit.of(wrong));
        if (flags.json) {
            streams.println(json(program, each, null, wrong).toString());
        }
    }

    private List<String> programs(String argument) {
        Path path = Path.of(argument);
        if (!Files.isDirectory(path) || Program.shipped().contains(argument)) {
            return List.of(argument.endsWith(CaseFile.EXTENSION) ? renamed(argument, RULE) : argument);
        }
        try (Stream<Path> files = Files.list(path)) {
            List<String> found = files.map(Path::toString)
                    .filter(name -> name.endsWith(CaseFile.EXTENSION))
                    .map(name -> renamed(name, RULE))
                    .sorted()
                    .toList();
            if (found.isEmpty()) {
                throw new UserError(argument, tr("this folder has no file named NAME.test"), "");
            }
            return found;
        } catch (IOException e) {
            throw UserError.ofIo(argument, tr("cannot list it"), e);
        }
    }

    private static String renamed(String file, String extension) {
        return file.replaceFirst("(?<=[^/\\\\])\\.[^./\\\\]*$", "") + extension;
    }

    private void test(String name) {
        ProgramFiles files = new ProgramFiles();
        watch.add(Path.of(name));
        Program program;
        try {
            program = opener.settings().configure(opener.loadAsDeclared(name, files));
        } finally {
            files.sought().forEach(watch::add);
        }
        boolean shipped = files.path(program.rules().checked().source()) == null;
        Suite suite = flags.cases != null ? named(flags.cases) : shipped ? carried(name) : beside(name);
        if (suite == null && program.rules().checked().main().body().isEmpty()) {
            streams.note(tr("{0} is a library, and has no cases of its own", name));
            return;
        } else if (suite == null) {
            throw new UserError(
                    name,
                    tr("there is no {0} beside it", renamed(name, CaseFile.EXTENSION)),
                    tr("write one, or name other cases, as in --cases go"));
        }
        Coverage coverage = flags.coverage.start(program);
        CaseContext.SearchLimits limits =
                new CaseContext.SearchLimits(flags.threads.count(), flags.maxStates, flags.timeout);
        CaseContext context = new CaseContext(program, opener.settings(), suite.file, coverage, watch::add, limits);
        int passedBefore = passed;
        int failedBefore = failed;
        for (Case each : suite.cases) {
            if (each.name().toLowerCase(Locale.ROOT).contains(flags.only.toLowerCase(Locale.ROOT))) {
                test(name, each, context);
            }
        }
        if (!flags.json && passed + failed > passedBefore + failedBefore) {
            String tally = printable(name) + ": " + tally(passed - passedBefore, failed - failedBefore);
            streams.println(
                    failed > failedBefore
                            ? streams.outStyle().red(tally)
                            : streams.outStyle().green(tally));
        }
        CoverageFlag.print(coverage, flags.json, streams);
        streams.flush();
    }

    private Suite named(String cases) {
        Suite carried = Files.isRegularFile(Path.of(cases)) ? null : carried(cases);
        return carried != null ? carried : read(Path.of(cases));
    }

    private static @Nullable Suite carried(String program) {
        String name = renamed(program, CaseFile.EXTENSION);
        byte[] bytes = ProgramFiles.carriedFile(name);
        return bytes == null ? null : new Suite(null, CaseFile.read(name, bytes));
    }

    private @Nullable Suite beside(String program) {
        Path file = Path.of(renamed(program, CaseFile.EXTENSION));
        watch.add(file);
        return Files.exists(file) ? read(file) : null;
    }

    private Suite read(Path file) {
        watch.add(file);
        List<Case> cases = CaseFile.read(file.toString(), CaseFile.bytes(file));
        if (cases.isEmpty()) {
            throw new UserError(
                    file.toString(), tr("the file has no case"), tr("begin one, as in case The corner is legal"));
        }
        return new Suite(file, cases);
    }

    private void test(String program, Case each, CaseContext context) {
        CaseRunner.FailedLine failure;
        try {
            failure = CaseRunner.run(each, context);
        } catch (UserError wrong) {
            failed++;
            report(program, each, wrong);
            return;
        }
        passed += failure == null ? 1 : 0;
        failed += failure == null ? 0 : 1;
        exitCode = Math.max(exitCode, failure == null ? Exit.FINE : Exit.NO);
        if (flags.json) {
            streams.println(json(program, each, failure, null).toString());
        } else if (failure != null) {
            print(each, failure, streams.outStyle());
        }
    }

    private void print(Case each, CaseRunner.FailedLine failure, TextStyle style) {
        Span line = failure.line();
        streams.println(style.bold(printable(line.source().name()) + ":" + line.line() + ": ")
                + style.red(tr("failed:") + " ")
                + printable(each.name()));
        streams.println("  " + tr("expected: {0}", printable(line.text())));
        streams.println("  " + tr("but:      {0}", printable(FindingText.summary(failure.failure()))));
        FindingText.evidence(failure.failure(), style)
                .forEach(shown -> streams.println(shown.isEmpty() ? "" : "    " + shown));
        streams.println("");
    }

    private static String tally(int passed, int failed) {
        String cases = Plural.of(passed + failed, "case");
        return failed == 0 ? tr("{0} passed", cases) : tr("{0}, {1} failed", cases, failed);
    }

    private static Json json(
            String program, @Nullable Case each, CaseRunner.@Nullable FailedLine failure, @Nullable UserError error) {
        Json failed = failure == null
                ? null
                : new Json()
                        .put("line", failure.line().line())
                        .put("expected", failure.line().text())
                        .put("found", FindingText.summary(failure.failure()));
        return new Json()
                .put("name", each == null ? null : each.name())
                .put("passed", failure == null && error == null)
                .put("program", program)
                .put("file", each == null ? null : each.span().source().name())
                .put("line", each == null ? null : each.span().line())
                .put("failure", failed)
                .put("error", error == null ? null : error.problem().summary());
    }
}
