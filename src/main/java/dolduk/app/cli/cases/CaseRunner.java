package dolduk.app.cli.cases;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.cli.flags.InputFlags;
import dolduk.app.cli.flags.ProgramFlags;
import dolduk.app.cli.input.InputGame;
import dolduk.app.cli.input.InputGames;
import dolduk.app.cli.run.ExpectedOutput;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.Span;
import dolduk.diagnostic.UserError;
import dolduk.game.RunException;
import dolduk.record.cases.Case;
import dolduk.record.cases.CaseLine;
import dolduk.record.moves.ListDirectives;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes a case's lines in order, up to the first that does not hold. */
final class CaseRunner {
    /** @param line the one that does not hold */
    record Failure(Span line, String found, List<String> evidence) {}

    private final CaseContext context;
    private final CaseStart start;
    private @Nullable CaseGame played;

    private CaseRunner(CaseStart start, CaseContext context) {
        this.start = start;
        this.context = context;
    }

    /**
     * Null if the case passes.
     *
     * @throws UserError if it is wrongly written
     */
    static @Nullable Failure run(Case each, CaseContext context) {
        List<CaseLine> opening =
                each.lines().stream().takeWhile(line -> !line.kind().checks()).toList();
        CaseRunner runner = new CaseRunner(new CaseStart(opening, context), context);
        for (CaseLine line : each.lines().subList(opening.size(), each.lines().size())) {
            try {
                CaseStart.at(line, () -> runner.take(line));
            } catch (CaseFailed failed) {
                return new Failure(runner.blamed(line), failed.found, failed.evidence);
            } catch (RunException error) {
                return new Failure(line.span(), Problem.of(error.diagnostic()).summary(), List.of());
            }
        }
        return null;
    }

    /** An input that the program does not accept fails in its own line, and not in the first to need the game. */
    private Span blamed(CaseLine line) {
        CaseLine input = start.line(CaseLine.Kind.INPUT);
        return (played == null && input != null && line.kind() != CaseLine.Kind.RECORDS ? input : line).span();
    }

    /** The case's own game starts when a line first needs it, which {@code records} does not. */
    private CaseGame played() {
        if (played == null) {
            InputFlags.Opening opening = start.open();
            played = new CaseGame("", opening.program(), opening.record(), start.flags(), context);
        }
        return played;
    }

    private GameChecks game() {
        return new GameChecks(played());
    }

    private GameChecks moves() {
        ProgramFlags.requireMoves(
                context.program(),
                tr("{0} has no get, so no move can be tried", context.program().name()),
                tr("check what it displays, with output"));
        return game();
    }

    private SearchChecks search() {
        ProgramFlags.requireMoves(
                context.program(),
                tr(
                        "{0} has no get, so there is no play to search",
                        context.program().name()),
                tr("check what it displays, with output"));
        return new SearchChecks(played(), context);
    }

    private CaseLine take(CaseLine line) {
        switch (line.kind()) {
            case SETUP, TO_MOVE ->
                played().become(ListDirectives.applied(
                        line.span(), played().record(), played().setup().coords()));
            case PLAY -> game().play(line);
            case ACCEPTED -> moves().accepted(line);
            case REFUSED -> moves().refused(line);
            case LEGAL -> moves().legal(line);
            case SHOWS -> game().shows(line, start.diagram(line, played().game().program()));
            case NEXT -> game().next(line);
            case RESULT -> game().result(line);
            case OUTPUT -> game().output(line);
            case COUNT -> search().count(line);
            case PERFT -> search().perft(line);
            case ENDLESS -> search().endless(line);
            case SOLVED -> search().solved(line);
            case RECORDS -> records(line);
            case BOARD, SIZE, COORDS, SET, KOMI, INPUT, POSITION, MARK ->
                throw new IllegalStateException(line.kind() + " only opens a case");
        }
        return line;
    }

    private void records(CaseLine line) {
        for (InputGames games = start.games(line); games.hasNext(); ) {
            InputGame entry = games.next();
            InputFlags.Opening opening = start.open(entry);
            CaseGame game = new CaseGame(entry.name(), opening.program(), opening.record(), start.flags(), context);
            if (!opening.program().takesMoves()) {
                Path file = entry.path();
                if (file == null) {
                    throw line.wrong(tr("expected output is not looked for inside a zip"));
                }
                String difference = ExpectedOutput.difference(file, game.game().output());
                if (!difference.isEmpty()) {
                    throw game.failure(entry.name() + ": " + difference);
                }
            }
        }
    }
}
