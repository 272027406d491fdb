package dolduk.search.cases;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.diagnostic.Span;
import dolduk.diagnostic.UserError;
import dolduk.game.RunException;
import dolduk.record.cases.Case;
import dolduk.record.cases.CaseLine;
import dolduk.record.input.InputGame;
import dolduk.record.input.InputGames;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs the lines of a rule program's test case in order, and stops at the first that fails. */
public final class CaseRunner {
    /** Pairs a test case's failing line with the reason why it failed. */
    public record FailedLine(Span line, CaseFailure failure) {}

    private final CaseContext context;
    private final CaseStart start;
    private @Nullable CaseGame played;

    private CaseRunner(CaseStart start, CaseContext context) {
        this.start = start;
        this.context = context;
    }

    /**
     * Runs a case, and returns null if it passes.
     *
     * @throws UserError if it is wrongly written
     */
    public static @Nullable FailedLine run(Case each, CaseContext context) {
        List<CaseLine> opening =
                each.lines().stream().takeWhile(line -> !line.kind().begins()).toList();
        CaseRunner runner = new CaseRunner(new CaseStart(opening, context), context);
        for (CaseLine line : each.lines().subList(opening.size(), each.lines().size())) {
            try {
                line.blaming(() -> runner.take(line));
            } catch (CaseFailed failed) {
                return new FailedLine(runner.blamed(line), failed.failure);
            } catch (RunException error) {
                return new FailedLine(
                        line.span(), new CaseFailure("", new Finding.Failed(error.diagnostic()), null, null, null));
            }
        }
        return null;
    }

    /** Returns the line to report a failure at. If the program rejects the case's input, that is the {@code input} line, and not the check that first needed the game. */
    private Span blamed(CaseLine line) {
        CaseLine input = start.line(CaseLine.Kind.INPUT);
        return (played == null && input != null && line.kind() != CaseLine.Kind.RECORDS ? input : line).span();
    }

    /**
     * Returns the case's game, starting it on first use. A case that has only {@code records} lines, which replay game
     * records, never starts one.
     */
    private CaseGame played() {
        if (played == null) {
            played = new CaseGame("", start.open(), context.coverage());
        }
        return played;
    }

    private GameChecks game() {
        return new GameChecks(played());
    }

    private GameChecks moves() {
        requireMoves(
                tr("{0} has no get, so no move can be tried", context.program().name()));
        return game();
    }

    private SearchChecks search() {
        requireMoves(tr(
                "{0} has no get, so there is no play to search",
                context.program().name()));
        return new SearchChecks(played(), context.limits());
    }

    private void requireMoves(String complaint) {
        if (!context.program().takesMoves()) {
            throw new UserError(complaint, tr("check what it displays, with output"));
        }
    }

    private CaseLine take(CaseLine line) {
        switch (line.kind()) {
            case SETUP, TO_MOVE, NUMBER, MARK -> played().setUp(line);
            case BEGIN -> played().begin();
            case AGREE -> moves().agree(line);
            case PLAY -> game().play(line);
            case ACCEPTED -> moves().accepted(line);
            case REFUSED -> moves().refused(line);
            case LEGAL -> moves().legal(line);
            case SHOWS ->
                game().shows(
                                line,
                                start.diagram(
                                        line,
                                        played().game().program(),
                                        played().game().position()));
            case NEXT -> game().next(line);
            case RESULT -> game().result(line);
            case OUTPUT -> game().output(line);
            case COUNT -> search().count(line);
            case PERFT -> search().perft(line);
            case ENDLESS -> search().endless(line);
            case SOLVED -> search().solved(line);
            case RECORDS -> records(line);
            case BOARD, SIZE, COORDS, SET, KOMI, HANDICAP, INPUT, POSITION ->
                throw new IllegalStateException(line.kind() + " only opens a case");
        }
        return line;
    }

    private void records(CaseLine line) {
        for (InputGames games = start.games(line); games.hasNext(); ) {
            InputGame entry = games.next();
            CaseGame game = new CaseGame(entry.name(), start.open(entry), context.coverage());
            if (!context.program().takesMoves()) {
                Path file = entry.path();
                if (file == null) {
                    throw line.wrong(tr("expected output is not looked for inside a zip"));
                }
                ExpectedOutput.Difference difference =
                        ExpectedOutput.difference(file, game.game().output());
                if (difference != null) {
                    throw game.failure(new Finding.NotAsInFile(difference));
                }
            }
        }
    }
}
