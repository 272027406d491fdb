package dolduk.app.lsp;

import dolduk.diagnostic.Edit;
import dolduk.diagnostic.Source;
import dolduk.diagnostic.Span;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextEdit;

/** Converts between source offsets and the protocol's positions. Both count UTF-16 units. */
final class Ranges {
    private Ranges() {}

    /**
     * Returns the offset of a position. A position beyond the end of its line, or of the text, is moved back to that
     * end.
     */
    static int offset(Source source, Position place) {
        if (place.getLine() >= source.lineCount()) {
            return source.text().length();
        }
        int line = Math.max(0, place.getLine()) + 1;
        return source.lineStart(line)
                + Math.max(0, Math.min(place.getCharacter(), source.line(line).length()));
    }

    static Position position(Source source, int offset) {
        int line = source.lineAt(offset);
        return new Position(line - 1, offset - source.lineStart(line));
    }

    static Range of(Span span) {
        return new Range(position(span.source(), span.start()), position(span.source(), span.end()));
    }

    static TextEdit of(Edit edit) {
        return new TextEdit(of(edit.span()), edit.text());
    }
}
