package dolduk.record.grid;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.diagnostic.Source;
import dolduk.diagnostic.Span;
import dolduk.diagnostic.UserError;
import dolduk.record.BoardHints;
import dolduk.record.GameRecord;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/**
 * Reads the diagrams of Sensei's Library, whose lines start with {@code $$}. Each diagram in the text is read as a
 * separate game.
 */
public final class SenseiReader implements Iterator<GameRecord> {
    private final Source source;
    private final BoardHints hints;
    private int line;

    public SenseiReader(Source source, BoardHints hints) {
        this.source = source;
        this.hints = hints;
        this.line = 1;
        skipProse();
        if (!hasNext()) {
            throw new UserError(source.name(), tr("the file holds no diagram"), tr("each line of one starts with $$"));
        }
    }

    /** Whether the line belongs to a diagram. Forums put {@code [go]} before the first line. */
    public static boolean isDiagramLine(String stripped) {
        return stripped.startsWith("$$") || stripped.startsWith("[go]$$");
    }

    @Override
    public boolean hasNext() {
        return line <= source.lineCount();
    }

    @Override
    public GameRecord next() {
        List<Span> lines = new ArrayList<>();
        for (; hasNext() && (lines.isEmpty() || continues(lines.get(lines.size() - 1))); line++) {
            if (!source.line(line).isBlank()) {
                lines.add(afterDollars());
            }
        }
        skipProse();
        return new SenseiDiagram(lines, hints).read();
    }

    /**
     * Whether the current line continues the diagram. Prose or a line of options ends it. So does a blank line, unless
     * the whole diagram is double-spaced.
     */
    private boolean continues(Span before) {
        String text = source.line(line).strip();
        if (text.isEmpty()) {
            return true;
        } else if (!text.startsWith("$$") || SenseiDiagram.hasOptions(afterDollars())) {
            return false;
        }
        boolean afterGap = source.lineAt(before.start()) < line - 1;
        return !afterGap || (isSpacedOut(before) && SenseiDiagram.isDrawing(afterDollars()));
    }

    /** Whether the diagram looks double-spaced at that line, as pasted text often is. */
    private boolean isSpacedOut(Span before) {
        int number = source.lineAt(before.start());
        return number == 1 || !isDiagramLine(source.line(number - 1).strip());
    }

    private Span afterDollars() {
        String text = source.line(line);
        int start = text.indexOf("$$") + 2;
        int end = text.indexOf("[/go]", start);
        return source.span(source.lineStart(line) + start, source.lineStart(line) + (end < 0 ? text.length() : end));
    }

    private void skipProse() {
        while (hasNext() && !isDiagramLine(source.line(line).strip())) {
            line++;
        }
    }
}
