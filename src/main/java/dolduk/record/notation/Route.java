package dolduk.record.notation;

import dolduk.board.Move;
import dolduk.board.Part;
import dolduk.board.Point;
import dolduk.diagnostic.Span;
import dolduk.record.Shorthand;
import java.util.List;
import java.util.Map;

/** A move that names its first and last squares, and perhaps only some of those between, as PDN writes a jump. */
public record Route(Span text, Move literal) implements Shorthand {
    @Override
    public boolean fits(Move move, Map<String, List<Point>> before) {
        List<Part> written = literal.parts();
        List<Part> full = move.parts();
        int last = written.size() - 1;
        int found = 1;
        for (int i = 1; i < full.size() - 1 && found < last; i++) {
            found += full.get(i).equals(written.get(found)) ? 1 : 0;
        }
        return found == last
                && full.size() >= written.size()
                && full.get(0).equals(written.get(0))
                && full.get(full.size() - 1).equals(written.get(last));
    }
}
