package dolduk.app.report;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Move;
import dolduk.board.Position;
import dolduk.board.Shape;
import dolduk.diagnostic.UserError;
import dolduk.game.Game;
import dolduk.game.GameSaver;
import dolduk.game.Program;
import dolduk.game.Refusal;
import dolduk.game.Replay;
import dolduk.game.Setup;
import dolduk.record.GameInfo;
import dolduk.record.GameRecord;
import dolduk.record.RecordEntry;
import dolduk.record.RecordSettings;
import dolduk.record.cases.CaseFile;
import dolduk.record.cases.CaseLine;
import dolduk.record.moves.MoveListWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * This class writes a game as a test case for {@code dolduk test}. The case's checks assert the game's current state.
 */
public final class CaseText {
    private static final int LINE_WIDTH = 80;

    private final List<String> lines = new ArrayList<>();
    private final Setup setup;

    private CaseText(Setup setup) {
        this.setup = setup;
    }

    /**
     * Returns the lines of the case. {@code tried} is a move that was attempted after the record's entries, and is
     * included only if it is refused.
     */
    public static List<String> lines(
            String name, Program program, Setup setup, List<RecordEntry> steps, @Nullable Move tried) {
        CaseText text = new CaseText(setup);
        text.start(program);
        Game game = text.play(new Replay(program, setup, steps));
        text.checks(game, tried);
        text.lines.replaceAll(line -> "  " + line);
        text.lines.add(0, "case " + name);
        return text.lines;
    }

    private void start(Program program) {
        Shape own = program.rules().checked().shape();
        Shape shape = program.shape().within(setup.position().size());
        if (!shape.isSameKind(own) || (!shape.isFull() && !shape.equals(own))) {
            lines.add("board " + shape);
        } else if (!shape.size().equals(own.size())) {
            lines.add("size " + shape.size().rows() + "x" + shape.size().columns());
        }
        GameRecord start = setup.record(List.of());
        List<String> directives = directives(
                start,
                new RecordSettings(null, GameSaver.settings(program, start).options()));
        directives.stream()
                .filter(line -> setup.coords() != program.coords() || !line.startsWith("coords "))
                .forEach(lines::add);
    }

    /**
     * Returns the {@code @} lines of the game's move list without their {@code @}, which makes them valid lines of a
     * test case.
     */
    private List<String> directives(GameRecord game, RecordSettings settings) {
        return MoveListWriter.write(game, settings, setup.coords(), GameInfo.NONE)
                .lines()
                .map(line -> line.substring(1))
                .toList();
    }

    private Game play(Replay replay) {
        for (boolean isFirst = true; replay.hasNext(); replay.next()) {
            RecordEntry entry = replay.peek();
            if (entry instanceof RecordEntry.Play play) {
                addMove(written(play.move(), replay.game()));
            } else {
                addChange(entry, replay.game().position(), isFirst);
            }
            isFirst = false;
        }
        if (replay.refusal() != null || replay.error() != null) {
            throw new UserError(
                    tr("the program does not accept this game from its start, so it is no case"),
                    tr("a case cannot hold changes that were made at the prompt"));
        }
        return replay.game();
    }

    /**
     * Adds the lines for a change to the position. A {@code begin} line is put before them only if the change is the
     * game's first event.
     */
    private void addChange(RecordEntry change, Position before, boolean isFirst) {
        GameRecord alone = GameRecord.of(before.blank(), null, 0, List.of()).withSteps(List.of(change));
        List<String> written = directives(alone, RecordSettings.NONE);
        int begin = written.indexOf(CaseLine.Kind.BEGIN.word());
        lines.addAll(written.subList(isFirst ? begin : begin + 1, written.size()));
    }

    private void addMove(String move) {
        int last = lines.size() - 1;
        if (last >= 0 && lines.get(last).startsWith("play ") && lines.get(last).length() + move.length() < LINE_WIDTH) {
            lines.set(last, lines.get(last) + " " + move);
        } else {
            lines.add("play " + move);
        }
    }

    private String written(Move move, Game game) {
        boolean inTurn = move.colour() == null || move.colour() == game.next();
        return (inTurn ? "" : move.colour() + ": ") + MoveText.point(move, setup);
    }

    private void checks(Game game, @Nullable Move tried) {
        if (!game.program().takesMoves()) {
            String texts = game.output().stream().map(CaseFile::quoted).collect(Collectors.joining(" "));
            lines.add("output " + (texts.isEmpty() ? "none" : texts));
            return;
        }
        if (!game.agreed().isEmpty()) {
            lines.add("agree "
                    + String.join(
                            " ",
                            MoveText.points(game.agreed().stream().map(Move::at).toList(), setup)));
        }
        lines.add("shows");
        GameText.board(game, null).forEach(row -> lines.add(("  | " + row).stripTrailing()));
        lines.add(game.result()
                .map(result -> "result " + result)
                .orElse("next " + (game.isOver() ? "none" : game.next())));
        if (tried != null && !game.isOver() && !game.isLegal(tried)) {
            Refusal refusal = game.play(tried).orElseThrow();
            String reason = refusal.reason().lines().findFirst().orElse("");
            lines.add("refused " + written(tried, game) + " " + CaseFile.quoted(reason));
        }
    }
}
