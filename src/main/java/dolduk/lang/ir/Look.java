package dolduk.lang.ir;

import dolduk.board.Colour;
import dolduk.diagnostic.Span;
import dolduk.diagnostic.TerminalText;
import dolduk.diagnostic.text.Wording;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Holds what a program's {@code look} declarations say about how its game is drawn and named. Only front ends read it,
 * so it changes no rule.
 *
 * @param board one of {@link #BOARDS}
 * @param boardColour one of {@link #COLOURS}
 * @param pieces one of {@link #PIECES}
 * @param faces the text to draw for each kind of piece, keyed by the letters that the program uses for it, such as "K";
 *     the key is "" for a plain stone
 * @param sizes how large each kind of piece is drawn, as a fraction of the usual size, with the same keys as
 *     {@code faces}
 * @param stars the lists of points that get a star, the dot that marks some points of a Go board. The list is empty if
 *     the stars go where a Go board of this size has them, and null if there are no stars.
 * @param strokes lists of points, each of which is drawn as a line
 * @param shaded the points that are tinted, as one list for each tint
 * @param river the row, counted from the top, below which a gap crosses the board as in xiangqi; or 0 if there is none
 * @param riverWords what is written on the river, from left to right
 * @param edges the side that owns the top and bottom edges, while the other owns the left and right; or null
 * @param numbered whether the dark squares are numbered
 */
public record Look(
        @Nullable Wording title,
        @Nullable Wording about,
        Side black,
        Side white,
        String board,
        String boardColour,
        String pieces,
        Map<String, Face> faces,
        Map<String, Double> sizes,
        @Nullable List<String> stars,
        List<String> strokes,
        Map<String, String> shaded,
        int river,
        List<String> riverWords,
        @Nullable Colour edges,
        boolean numbered,
        List<Readout> readouts) {

    public static final List<String> BOARDS = List.of("lines", "squares", "chequered", "slots", "pits");
    public static final List<String> PIECES = List.of("stones", "discs", "tokens", "octagons", "wedges", "figures");
    public static final List<String> COLOURS =
            List.of("black", "white", "red", "yellow", "green", "blue", "brown", "grey", "wood");

    /** Lists every word that can follow {@code look}. */
    public static final List<String> ASPECTS = Stream.of(
                    List.of("title", "about", "black", "white"),
                    BOARDS,
                    PIECES,
                    List.of("large", "small", "stars", "strokes", "shaded", "river", "edges", "numbered"),
                    List.of("count", "captures", "check", "result", "note"))
            .flatMap(List::stream)
            .toList();

    /**
     * How one side is shown.
     *
     * @param name the side's name, or null if it is just called black or white
     * @param colour the colour in which its pieces are drawn
     */
    public record Side(@Nullable Wording name, String colour) {}

    /** The texts that are drawn for one kind of piece, for Black and for White. */
    public record Face(String black, String white) {}

    /**
     * A readout is a value that is computed from the game whenever the board is shown: a count such as a score, the
     * captured pieces, a set of points to highlight, such as a king in check or a winning line, or whether a note applies.
     *
     * @param label the caption of a count or of the captured pieces, or the text of a note; null for a highlight
     * @param entry the expression to compute, or null for the captures, which need none
     */
    public record Readout(
            Kind kind,
            Span span,
            @Nullable Wording label,
            @Nullable PromptEntry entry) {
        public enum Kind {
            COUNT,
            CAPTURES,
            CHECK,
            RESULT,
            NOTE
        }

        /** Returns the checked expressions that are evaluated to compute this readout. */
        public List<Term> terms() {
            List<Term> terms = new ArrayList<>();
            for (PromptEntry.Query query : entry == null ? List.<PromptEntry.Query>of() : entry.queries()) {
                query.letters().forEach(letter -> terms.add(letter.domain()));
                terms.add(query.term());
                if (query.condition() != null) {
                    terms.add(query.condition());
                }
            }
            return terms;
        }
    }

    public Side side(Colour colour) {
        return colour == Colour.BLACK ? black : white;
    }

    /** Returns the sides by every name that the program gives them, in either language. */
    public Map<String, Colour> sidesByName() {
        Map<String, Colour> sides = new LinkedHashMap<>();
        for (Colour colour : Colour.values()) {
            Wording name = side(colour).name();
            if (name != null) {
                sides.put(name.english(), colour);
                sides.put(name.korean(), colour);
            }
        }
        return sides;
    }

    /** Whether the program gives either side a name of its own. */
    public boolean namesSides() {
        return black.name() != null || white.name() != null;
    }

    /** Returns what people call the side, in the current language. */
    public String name(Colour colour) {
        Wording name = side(colour).name();
        return name == null ? colour.worded() : TerminalText.printable(name.text());
    }

    public boolean countsCaptures() {
        return readouts.stream().anyMatch(readout -> readout.kind() == Readout.Kind.CAPTURES);
    }
}
