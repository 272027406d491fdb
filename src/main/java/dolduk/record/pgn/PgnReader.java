package dolduk.record.pgn;

import dolduk.diagnostic.Source;
import dolduk.diagnostic.Span;
import dolduk.record.BoardHints;
import dolduk.record.GameFacts;
import dolduk.record.GameRecord;
import dolduk.record.moves.MoveListReader;
import dolduk.record.moves.TagPairs;
import dolduk.record.notation.MoveSyntax;
import java.util.Iterator;
import java.util.regex.Pattern;

/**
 * Reads the games of a PGN file for any rule program. The moves may be in any notation that {@link MoveListReader}
 * accepts.
 */
public final class PgnReader implements Iterator<GameRecord> {
    private static final Pattern RESULT = Pattern.compile("\\*|1 ?[-–:] ?0|0 ?[-–:] ?1|(1/2|½)( ?[-–:] ?(1/2|½))?");

    /**
     * This pattern matches the moves and results that must be read as one word although they contain a bracket, a comma
     * or a space: {@code d1d7(g7)}, {@code e8(Q)}, {@code 3,4} and {@code 1 - 0}.
     */
    private static final Pattern PUNCTUATED_MOVE =
            Pattern.compile("(?i)[a-z]\\d+-?[a-z]\\d+\\([a-z]\\d+\\)|\\d+,\\d+(?:[-x]\\d+,\\d+){0,200}+"
                    + "|(?:[a-z]x?)?[a-z]\\d+\\([a-z]\\)|(?:[01]|1/2|½) [-–:] (?:1/2|[01½])");

    /** These values of the {@code Variant} tag mean the game's usual rules. */
    private static final Pattern USUAL_RULES = Pattern.compile("(?i)|standard|normal|chess|from ?position");

    private final Source source;
    private final BoardHints hints;
    private final MoveSyntax syntax;
    private final TagPairs games;

    public PgnReader(Source source, BoardHints hints, MoveSyntax syntax) {
        this.source = source;
        this.hints = hints;
        this.syntax = syntax;
        this.games = new TagPairs(source, RESULT, PUNCTUATED_MOVE);
    }

    @Override
    public boolean hasNext() {
        return games.hasNext();
    }

    @Override
    public GameRecord next() {
        TagPairs.Tagged game = games.next();
        Span fen = game.filled("fen");
        String variant = game.tag("variant");
        GameRecord moves = new MoveListReader(source, hints, syntax).typed(game.moves());
        GameRecord start = fen == null ? moves : FenReader.start(fen.text(), fen, hints);
        return new GameRecord(start.start(), start.toMove(), 0, moves.steps(), game.warnings(), game::info)
                .withSettings(game.settings())
                .withFacts(GameFacts.NONE
                        .withRules(USUAL_RULES.matcher(variant).matches() ? null : variant)
                        .withResult(game.result(hints.equipment().capitals())));
    }
}
