package dolduk.app.load;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.report.ReplayText;
import dolduk.board.Coords;
import dolduk.board.Move;
import dolduk.board.Position;
import dolduk.board.Shape;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.UserError;
import dolduk.game.JudgedPosition;
import dolduk.game.Program;
import dolduk.game.Setup;
import dolduk.game.ShortMoves;
import dolduk.game.TypedMoves;
import dolduk.lang.ir.CheckedProgram;
import dolduk.record.BoardHints;
import dolduk.record.GameRecord;
import dolduk.record.grid.Drawing;
import dolduk.record.read.Format;
import dolduk.record.read.ReadOptions;
import dolduk.search.StartingPoint;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The steps from a file to a game under one program. */
public final class RecordLoading {
    private RecordLoading() {}

    /** How to read the program's records: with its words, its parts and its marks. */
    public static ReadOptions options(
            Program program, BoardHints hints, @Nullable Format format, @Nullable Charset encoding) {
        return new ReadOptions(hints, format, encoding, TypedMoves.syntax(program), drawing(program));
    }

    private static @Nullable Drawing drawing(Program program) {
        List<String> marks = new ArrayList<>();
        for (CheckedProgram.Mark mark : program.rules().checked().marks()) {
            marks.add(mark.character());
        }
        Drawing drawing = new Drawing(program.shape(), marks);
        return drawing.isSpecial() ? drawing : null;
    }

    public static Problem firstOfSeveral(String name) {
        return Problem.warning(name, tr("there are several games here, and only the first is used"), "");
    }

    /** The program on the board that the record names, if that is of another kind. Messages call the record by the name. */
    public static Program onBoardOf(String name, GameRecord record, Program program, List<Problem> warnings) {
        Shape named = record.settings().board();
        Shape own = program.shape();
        if (named == null || named.isSameKind(own)) {
            return program;
        }
        if (named.kind() == Shape.Kind.SQUARE && !named.torus()) {
            warnings.add(Problem.warning(
                    name,
                    tr("this game is on the plain board {0}, though {1} declares {2}", named, program.name(), own),
                    tr("if only the size was meant, give the shape too in the @board line")));
        }
        return program.withShape(named);
    }

    /** The record with its {@link ShortMoves} in full. */
    public static GameRecord spelledOut(Program program, GameRecord record, Function<Position, Setup> startOn) {
        if (!program.takesMoves() || !ShortMoves.occurIn(record)) {
            return record;
        }
        Setup setup = startOn.apply(record.start());
        try {
            return ShortMoves.spellOut(program, setup, record);
        } catch (ShortMoves.Ambiguous ambiguous) {
            throw new UserError(ReplayText.ambiguous(ambiguous, setup));
        }
    }

    /** How the record's game starts on that board. */
    public static Setup setup(GameRecord record, Position board, Coords coords) {
        return Setup.of(board)
                .withMarks(record.marks())
                .withFirst(record.firstSide())
                .withKomi(record.komi())
                .withCoords(coords);
    }

    /** The same for any board, with no flag to change it. */
    public static Function<Position, Setup> plainStart(Program program, GameRecord record) {
        return board -> setup(record, board, program.coords()).on(program);
    }

    /**
     * All of a record: its game or, for a program that judges a position, its last board. Messages call the record by the name.
     *
     * @param startOn how the game starts on a board
     */
    public static StartingPoint whole(
            String name,
            Program program,
            GameRecord record,
            Function<Position, Setup> startOn,
            List<Problem> warnings) {
        return program.takesMoves()
                ? new StartingPoint(program, startOn.apply(record.start()), record.steps())
                : StartingPoint.of(program, setupToJudge(name, record, startOn, warnings));
    }

    private static Setup setupToJudge(
            String name, GameRecord record, Function<Position, Setup> startOn, List<Problem> warnings) {
        int number = 0;
        for (Move move : record.moves()) {
            number++;
            if (!move.isPlain()) {
                throw new UserError(ReplayText.cannotLayOut(name, number, move, startOn.apply(record.start())));
            }
        }
        JudgedPosition judged = JudgedPosition.of(record);
        Setup setup = startOn.apply(judged.position());
        if (judged.offBoard() != null) {
            throw new UserError(ReplayText.offBoard(name, judged.offBoard(), setup));
        }
        if (judged.replacing() != null) {
            warnings.add(ReplayText.replacesStone(name, judged.replacing(), setup));
        }
        return setup;
    }
}
