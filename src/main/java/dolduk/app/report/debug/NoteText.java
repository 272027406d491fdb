package dolduk.app.report.debug;

import static dolduk.diagnostic.text.Messages.tr;
import static dolduk.diagnostic.text.Messages.trn;

import dolduk.app.report.MoveText;
import dolduk.board.Move;
import dolduk.debug.step.Note;
import dolduk.debug.step.ReloadNote;
import dolduk.debug.step.TurnId;
import dolduk.debug.value.Difference;
import dolduk.diagnostic.Diagnostic;
import dolduk.diagnostic.Plural;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.Source;
import dolduk.game.Refusal;
import dolduk.game.Setup;
import dolduk.game.TurnOutcome;
import java.util.Objects;

/** Puts the debugger's notes about a run or a reload into words, one line for each. */
public final class NoteText {
    private final Setup setup;
    private final Source own;
    private final ValueText values;

    public NoteText(Setup setup, Source own) {
        this.own = own;
        this.setup = setup;
        this.values = new ValueText(setup);
    }

    public String of(Note note) {
        if (note instanceof Note.Triggered triggered) {
            return TriggerText.hit(triggered.hit(), values, own);
        }
        if (note instanceof Note.TookBack tookBack) {
            return tr("took back {0}", turn(tookBack.turn()));
        }
        if (note instanceof Note.Undid undid) {
            return tr("undid {0}", SourceText.firstLine(undid.entry()));
        }
        if (note instanceof Note.OutOfTurn move) {
            return tr(
                    "move {0} is {1}'s, out of turn",
                    move.number(), move.colour().worded());
        }
        if (note instanceof Note.Overrun overrun) {
            return tr(
                    "{0}; it is paused on the way there, and undo leaves it",
                    overrun.error().diagnostic().message());
        }
        if (note instanceof Note.Unplayed unplayed) {
            long moves = unplayed.moves();
            return unplayed.gameOver()
                    ? trn(
                            moves,
                            "the game is over, so {0} more move is not played",
                            "the game is over, so {0} more moves are not played",
                            moves)
                    : trn(
                            moves,
                            "{0} typed move after it is not played",
                            "{0} typed moves after it are not played",
                            moves);
        }
        return switch ((Note.Plain) note) {
            case AT_START -> tr("this is the start");
            case INTERRUPTED -> tr("interrupted");
            case NOTHING_QUEUED -> tr("no move is queued: play MOVE plays one, and step MOVE goes into it");
        };
    }

    public String of(ReloadNote note) {
        if (note instanceof ReloadNote.Dropped dropped) {
            return tr("dropped, as it no longer checks: {0}", SourceText.firstLine(dropped.entry()));
        }
        if (note instanceof ReloadNote.Rebound rebound) {
            String now = TriggerText.command(rebound.now().spec());
            Problem problem = rebound.now().problem();
            return problem == null
                    ? tr("{0} is now {1}", TriggerText.command(rebound.was()), now)
                    : tr("{0} is kept, but does nothing now: {1}", now, problem.message());
        }
        if (note instanceof ReloadNote.NotRepeated skipped) {
            return notRepeated(skipped);
        }
        if (note instanceof ReloadNote.Unchanged same) {
            return same.moves() == 0
                    ? tr("it displays the same as before")
                    : tr("replayed {0}; none is judged differently", Plural.of(same.moves(), "move"));
        }
        if (note instanceof ReloadNote.Refused refused) {
            Refusal refusal = refused.refusal();
            return refusal == null
                    ? tr("{0} was accepted, and is now refused; why explains it", subject(refused.turn()))
                    : tr(
                            "{0} was accepted, and is now refused: {1}; why explains it",
                            subject(refused.turn()), refusal.reason());
        }
        if (note instanceof ReloadNote.Failed failed) {
            Diagnostic error = failed.error().diagnostic();
            return tr(
                    "{0} now fails on {1}: {2}",
                    subject(failed.turn()), error.span().lineSeenFrom(own), error.message());
        }
        if (note instanceof ReloadNote.Accepted accepted) {
            return tr(
                    "{0} did not go through before, and is now accepted; continue plays it", subject(accepted.turn()));
        }
        return difference((ReloadNote.Differs) note);
    }

    private static String notRepeated(ReloadNote.NotRepeated skipped) {
        String entry = SourceText.firstLine(skipped.entry());
        Problem problem = skipped.problem();
        if (problem != null) {
            return tr("not repeated, as {0}: {1}", problem.message(), entry);
        }
        return skipped.insideTurn() == null
                ? tr("not repeated: {0}", entry)
                : tr("not repeated, as it was typed inside turn {0}: {1}", skipped.insideTurn(), entry);
    }

    private String difference(ReloadNote.Differs differs) {
        String turn = subject(differs.turn());
        TurnOutcome was = differs.was();
        TurnOutcome now = differs.now();
        return switch (differs.kind()) {
            case ACCEPTANCE -> throw new IllegalArgumentException("a refusal has a note of its own");
            case BOARD ->
                was.position().rows().equals(now.position().rows())
                                && !was.position()
                                        .presentMarks()
                                        .equals(now.position().presentMarks())
                        ? tr("{0} now leaves other marks on the board", turn)
                        : tr(
                                "{0} now leaves another board: {1}",
                                turn, values.difference(Difference.Stones.between(was.position(), now.position())));
            case END, RESULT ->
                now.ending() == null
                        ? tr("{0} no longer ends the game", turn)
                        : setup.result(now.ending())
                                .map(result -> tr("{0} now ends the game with {1}", turn, result))
                                .orElse(tr("{0} now ends the game", turn));
            case NEXT_SIDE -> tr("{0} now leaves {1} to move", turn, now.next().worded());
            case OUTPUT ->
                tr(
                        "{0} now displays {1}, not {2}",
                        turn, String.join(" / ", now.displayed()), String.join(" / ", was.displayed()));
        };
    }

    /** Names a turn, as in {@code move 9, black F5}. */
    private String turn(TurnId turn) {
        Move move = turn.move();
        return move == null
                ? tr("the program")
                : tr(
                        "move {0}, {1} {2}",
                        turn.number(), Objects.requireNonNull(move.colour()).worded(), MoveText.point(move, setup));
    }

    /** Names a turn as the subject of a sentence. A move gets a closing comma, as in "move 9, black F5,". */
    private String subject(TurnId turn) {
        Move move = turn.move();
        return move == null
                ? turn(turn)
                : tr(
                        "move {0}, {1} {2},",
                        turn.number(), Objects.requireNonNull(move.colour()).worded(), MoveText.point(move, setup));
    }
}
