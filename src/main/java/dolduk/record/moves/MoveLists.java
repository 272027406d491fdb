package dolduk.record.moves;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.diagnostic.Source;
import dolduk.diagnostic.UserError;
import dolduk.record.BoardHints;
import dolduk.record.GameRecord;
import dolduk.record.notation.MoveSyntax;
import java.util.Iterator;

/**
 * Iterates over the games of a move list. A line {@code @next} starts a new game, which inherits no directive from the
 * one before.
 */
public final class MoveLists implements Iterator<GameRecord> {
    public static final String SEPARATOR = "@next";

    private final Source source;
    private final BoardHints board;
    private final MoveSyntax syntax;
    private final boolean guessed;

    /** This is the line on which the next game starts. */
    private int line = 1;

    /**
     * Makes an iterator over the games of the source.
     *
     * @param guessed true if neither the user nor the file's name says that this is a move list
     */
    public MoveLists(Source source, BoardHints board, MoveSyntax syntax, boolean guessed) {
        this.source = source;
        this.board = board;
        this.syntax = syntax;
        this.guessed = guessed;
    }

    @Override
    public boolean hasNext() {
        return line == 1 || line <= source.lineCount();
    }

    @Override
    public GameRecord next() {
        int first = line;
        boolean empty = true;
        while (line <= source.lineCount() && !source.line(line).strip().equals(SEPARATOR)) {
            empty &= source.line(line).isBlank() || source.line(line).strip().startsWith("#");
            line++;
        }
        int separator = line++;
        if (empty && first == 1 && !hasNext()) {
            throw new UserError(
                    source.name(), tr("the file holds no moves"), tr("for a game with none, write @to-move black"));
        }
        return new MoveListReader(source, board, syntax).read(first, separator, guessed);
    }
}
