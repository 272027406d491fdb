package dolduk.app.cli.cases;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.cli.flags.GameFlags;
import dolduk.app.cli.run.PlayedRecord;
import dolduk.app.report.GameText;
import dolduk.app.report.MoveText;
import dolduk.app.report.RefusalText;
import dolduk.app.report.debug.ExplanationRenderer;
import dolduk.board.Move;
import dolduk.debug.coverage.Coverage;
import dolduk.debug.explain.Explainer;
import dolduk.debug.explain.Explanation;
import dolduk.diagnostic.Problem;
import dolduk.game.Game;
import dolduk.game.Program;
import dolduk.game.Refusal;
import dolduk.game.Replay;
import dolduk.game.RunException;
import dolduk.game.Setup;
import dolduk.record.GameRecord;
import dolduk.record.RecordEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A game that a case plays. Whatever goes wrong in it is a {@link CaseFailed}, with the board and the turn's explanation. */
final class CaseGame {
    private final CaseContext context;
    private final GameFlags flags;
    private final String name;
    private GameRecord record;
    private Game game;

    /** Plays the record, all of which must be accepted. Messages call it by the name, unless that is empty. */
    CaseGame(String name, Program program, GameRecord record, GameFlags flags, CaseContext context) {
        this.name = name;
        this.record = record;
        this.flags = flags;
        this.context = context;
        this.game = replay(program);
    }

    private Game replay(Program program) {
        PlayedRecord played = PlayedRecord.play(program, name, record, flags);
        played.addTo(context.coverage());
        Replay replay = played.replay();
        RunException error = replay.error();
        Refusal refusal = replay.refusal();
        String prefix = name.isEmpty() ? "" : name + ": ";
        if (error != null || refusal != null) {
            List<String> evidence = new ArrayList<>();
            if (replay.hasStarted()) {
                evidence.addAll(
                        GameText.board(replay.game(), refusal == null ? null : refusal.move(), context.style()));
            }
            evidence.addAll(lines(played.lastTurn()));
            String found = refusal != null
                    ? RefusalText.brief(refusal, played.setup())
                    : Problem.of(Objects.requireNonNull(error).diagnostic()).summary();
            throw new CaseFailed(prefix + found, evidence);
        }
        game = replay.game();
        if (replay.movesLeft() > 0) {
            throw failure(prefix + tr("the record goes on, but the game is {0}", GameText.standing(game)));
        }
        return game;
    }

    Game game() {
        return game;
    }

    Setup setup() {
        return game.setup();
    }

    /** The game so far. */
    GameRecord record() {
        return game.program().takesMoves() ? record.withSteps(game.steps()) : record;
    }

    /** Starts again, with a longer record. */
    void become(GameRecord longer) {
        record = longer;
        game = replay(game.program());
    }

    /** A program with no {@code get} is run again, with those stones on the board too. */
    void play(List<Move> moves) {
        if (!game.program().takesMoves()) {
            become(record.then(moves));
            return;
        }
        for (Move move : moves) {
            Optional<Refusal> refusal = take(move);
            if (refusal.isPresent()) {
                throw failure(RefusalText.brief(refusal.get(), setup()), move);
            }
        }
    }

    /** Why the move would be refused, if it would. The game stays as it is. */
    Optional<Refusal> attempt(Move move) {
        Optional<Refusal> refusal = take(move);
        if (refusal.isEmpty()) {
            game.undo();
        }
        return refusal;
    }

    private Optional<Refusal> take(Move move) {
        if (game.isOver()) {
            throw failure(
                    tr("{0} is not tried: the game is {1}", MoveText.point(move, setup()), GameText.standing(game)));
        }
        Coverage coverage = context.coverage();
        if (coverage != null) {
            coverage.addTurn(game, move);
        }
        try {
            return game.play(move);
        } catch (RunException error) {
            throw failure(Problem.of(error.diagnostic()).summary(), move);
        }
    }

    /** A failure that the turn of this move, which has not been played, explains. */
    CaseFailed failure(String found, Move move) {
        return failure(found, move, Explainer.explain(game, move));
    }

    /** A failure that the latest turn explains. */
    CaseFailed failure(String found) {
        List<RecordEntry> steps = game.steps();
        return failure(found, null, PlayedRecord.lastTurn(game.program(), setup(), steps));
    }

    private CaseFailed failure(String found, @Nullable Move marked, Explanation why) {
        List<String> evidence = new ArrayList<>(GameText.board(game, marked, context.style()));
        evidence.addAll(lines(why));
        return new CaseFailed(found, evidence);
    }

    private List<String> lines(Explanation why) {
        ExplanationRenderer screen = ExplanationRenderer.SCREEN;
        return new ExplanationRenderer(screen.width(), screen.height(), context.style(), false)
                .of(why)
                .lines();
    }
}
