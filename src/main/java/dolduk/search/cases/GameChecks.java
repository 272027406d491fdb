package dolduk.search.cases;

import static dolduk.diagnostic.text.Messages.tr;
import static dolduk.record.RecordText.plain;

import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.board.Position;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.UserError;
import dolduk.game.Game;
import dolduk.game.Refusal;
import dolduk.game.RefusalReason;
import dolduk.game.Result;
import dolduk.game.TypedMoves;
import dolduk.game.WrittenMoves;
import dolduk.record.BoardHints;
import dolduk.record.GameRecord;
import dolduk.record.RecordEntry;
import dolduk.record.SettingText;
import dolduk.record.TypedPoints;
import dolduk.record.cases.CaseLine;
import dolduk.record.moves.MoveListReader;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * Runs the lines of a test case that play moves or check the current state of the game.
 */
record GameChecks(CaseGame played) {
    private static final String NONE = "none";

    private Game game() {
        return played.game();
    }

    void play(CaseLine line) {
        played.play(RecordEntry.moves(spellOut(written(line))));
    }

    void accepted(CaseLine line) {
        moves(line).forEach(played::requireLegal);
    }

    void refused(CaseLine line) {
        for (Move move : moves(line)) {
            Refusal refusal = played.attempt(move).orElseThrow(() -> played.failure(new Finding.Accepted(move), move));
            if (!line.texts().stream().allMatch(text -> RefusalReason.mentions(text, refusal::reason))) {
                throw played.failure(new Finding.RefusedOtherwise(move, refusal), move);
            }
        }
    }

    void legal(CaseLine line) {
        List<Move> listed = line.words().equals(NONE) ? List.of() : moves(line);
        if (listed.stream().anyMatch(move -> move.colour() != null)) {
            throw line.wrong(tr("legal lists the moves of the side to move, so they take no colour"));
        }
        listed.forEach(played::requireLegal);
        List<Move> others = new ArrayList<>(game().legalMoves());
        others.removeAll(new HashSet<>(listed));
        if (!others.isEmpty()) {
            throw played.failure(new Finding.AlsoLegal(others), others.get(0));
        }
    }

    void shows(CaseLine line, GameRecord drawn) {
        if (!drawn.size().equals(game().position().size())) {
            throw new UserError(
                    line.span(),
                    tr(
                            "the diagram is {0}, but the board is {1}",
                            drawn.size(), game().position().size()),
                    tr("draw the whole board"));
        }
        List<Point> differing = new ArrayList<>();
        Map<String, List<Point>> marks = game().marks();
        Position shown = drawn.start().reducedTo(game().position().equipment());
        for (Point point : game().position().geometry().shape().points()) {
            if (game().position().at(point) != drawn.start().at(point)
                    || !marksAt(point, marks).equals(marksAt(point, drawn.marks()))) {
                differing.add(point);
            }
        }
        if (!differing.isEmpty()) {
            throw played.failure(new Finding.BoardDiffers(differing));
        }
        List<String> numbers = new ArrayList<>();
        for (int number = 0; number < shown.layers().numberCount(); number++) {
            if (!Arrays.equals(
                    shown.layers().cells(number), game().position().layers().cells(number))) {
                numbers.add(shown.equipment().numbers().get(number).name());
            }
        }
        if (!numbers.isEmpty()) {
            throw played.failure(new Finding.NumbersDiffer(numbers));
        }
    }

    private static Set<String> marksAt(Point point, Map<String, List<Point>> marks) {
        Set<String> found = new HashSet<>(marks.keySet());
        found.removeIf(mark -> !marks.getOrDefault(mark, List.of()).contains(point));
        return found;
    }

    void next(CaseLine line) {
        boolean over = line.words().equals(NONE);
        Colour side = over ? game().next() : line.read(SettingText::side);
        if (game().isOver() != over || game().next() != side) {
            throw played.failure(Finding.Plain.STANDS_OTHERWISE);
        }
    }

    void agree(CaseLine line) {
        List<Point> points =
                line.read(text -> TypedPoints.read(text, game().setup().coords(), game().position()));
        if (!game().takesAgreement()) {
            throw played.failure(Finding.Plain.STANDS_OTHERWISE);
        }
        line.blaming(() -> {
            game().agreeOn(points);
            return points;
        });
    }

    void result(CaseLine line) {
        String expected = line.words().equals(NONE) ? NONE : spelledResult(line);
        if (!game().result().map(Result::toString).orElse(NONE).equals(expected)) {
            throw played.failure(Finding.Plain.STANDS_OTHERWISE);
        }
    }

    /** Returns the line's value as {@link Result} would spell it. */
    static String spelledResult(CaseLine line) {
        String text = line.words().toUpperCase(Locale.ROOT);
        if (text.equals("0") || text.equals("DRAW")) {
            return "0";
        } else if (text.equals("VOID")) {
            return String.valueOf(new Result(null, null, ""));
        } else if (!text.matches("[BW]\\+(\\d{1,20}(\\.\\d{1,20})?)?")) {
            throw line.wrong(tr(
                    "{0} is not a result such as B+, W+6.5 or draw",
                    Problem.quote(line.value().text())));
        }
        String margin = text.substring(2);
        return text.substring(0, 2)
                + (margin.isEmpty()
                        ? ""
                        : new BigDecimal(margin).stripTrailingZeros().toPlainString());
    }

    void output(CaseLine line) {
        if (!line.words().equals(line.texts().isEmpty() ? NONE : "")) {
            throw line.wrong(tr("each line of the output stands in quotes"));
        }
        List<String> expected = line.texts();
        List<String> shown = game().output();
        for (int i = 0; i < Math.max(expected.size(), shown.size()); i++) {
            if (i >= shown.size()
                    || i >= expected.size()
                    || !plain(shown.get(i)).equals(plain(expected.get(i)))) {
                throw played.failure(new Finding.OutputDiffers(i + 1));
            }
        }
    }

    /** Returns the line's moves. They are alternatives for the current position, and not a sequence. */
    private List<Move> moves(CaseLine line) {
        return written(line).stream()
                .flatMap(entry -> RecordEntry.moves(spellOut(List.of(entry))).stream())
                .toList();
    }

    private List<RecordEntry> spellOut(List<RecordEntry> entries) {
        return new WrittenMoves(game().engine()).spellOut(entries);
    }

    private List<RecordEntry> written(CaseLine line) {
        BoardHints hints =
                new BoardHints(game().position().size(), false, game().setup().coords());
        List<RecordEntry> moves = new MoveListReader(line.span().source(), hints, TypedMoves.syntax(game().program()))
                .typed(List.of(line.value()))
                .steps();
        if (moves.isEmpty()) {
            throw line.wrong(tr("this line has no move"));
        }
        return moves;
    }
}
