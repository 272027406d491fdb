package dolduk.lang.syntax;

import static dolduk.diagnostic.text.Messages.marktr;
import static dolduk.diagnostic.text.Messages.trMarked;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The words of the grammar, for messages, completion and colouring. A test keeps them equal to the grammar's own. */
public final class Keywords {
    /** Spells the only valid form of the {@code change} statement, which swaps the two sides. */
    @SuppressWarnings("Untranslated") // This is program text, so it is not translated.
    public static final String CHANGE = "change (q, p)";

    /**
     * Maps each reserved word that starts a statement or declaration to its syntax, untranslated. {@link #usage}
     * translates it.
     */
    public static final SortedMap<String, String> USAGE = Collections.unmodifiableSortedMap(new TreeMap<>(Map.ofEntries(
            Map.entry("board", marktr("board 9 by 9, board 11 by 11 hex, or board hexagon 5")),
            Map.entry("option", marktr("option LIMIT = 5, or option KO = simple | positional")),
            Map.entry("if", marktr("if < CONDITION > { … else … }")),
            Map.entry("rif", marktr("rif < CONDITION > { … else … }")),
            Map.entry("suppose", "suppose { … }"),
            Map.entry("goto", marktr("goto LABEL")),
            Map.entry("move", marktr("move VALUE to NAME, or move p to SET")),
            Map.entry("add", marktr("add VALUE to NAME, or add SET to R(p)+")),
            Map.entry("delete", marktr("delete R(p)i, or delete R(p)")),
            Map.entry("change", CHANGE),
            Map.entry(
                    "get",
                    marktr(
                            "get r(a, b), then perhaps of SET, Or \"word\" as VARIABLE goto LABEL, else goto LABEL, stuck goto LABEL")),
            Map.entry("display", marktr("display VALUE, VALUE, …")),
            Map.entry("call", marktr("call NAME(VALUE, …)")),
            Map.entry("return", marktr("return, or return VALUE")),
            Map.entry("local", marktr("local NAME, NAME, …")),
            Map.entry("end", "end"),
            Map.entry("refuse", marktr("refuse \"the reason\"")),
            Map.entry("win", marktr("win p")),
            Map.entry("draw", "draw"),
            Map.entry("score", marktr("score BLACK_POINTS, WHITE_POINTS")))));

    /** Maps each unreserved word that starts a statement or declaration to its syntax, untranslated. */
    public static final Map<String, String> CONTEXTUAL_USAGE = Map.ofEntries(
            Map.entry("use", marktr("use go, for a shipped program, or use \"lines.rule\", for a file")),
            Map.entry("line", marktr("line A7 D7 G7")),
            Map.entry("coords", marktr("coords top")),
            Map.entry("piece", marktr("piece KINGS \"K\", or piece KINGS \"K\" as \"♚\" \"♔\"")),
            Map.entry("number", marktr("number SEEDS, number WALLS(p/q), or number HAND(p/q) of piece")),
            Map.entry("counter", marktr("counter NAME")),
            Map.entry("region", marktr("region NAME = {D1..F3 E5}")),
            Map.entry("start", marktr("start white \"FEN\", or start black { … }")),
            Map.entry("carry", marktr("carry POINT to POINT")),
            Map.entry("show", marktr("show VARIABLE as \"K\"")),
            Map.entry("look", marktr("look title \"Chess\", look squares green, or look count \"Discs\" = n-ALL(p/q)")),
            Map.entry(
                    "advise",
                    marktr("advise worth = NUMBER, advise urgent = SET, or advise pointless = SET when CONDITION")),
            Map.entry("komi", marktr("komi 6.5")),
            Map.entry("record", marktr("record sgf 1, record pdn, record pgn, or record moves")),
            Map.entry("given", marktr("given option RULES = chinese | japanese")),
            Map.entry("when", marktr("when RULES = aga: KO = situational, PASS_STONES = true")),
            Map.entry("agree", marktr("agree VARIABLE")),
            Map.entry("void", marktr("void \"the reason\"")),
            Map.entry("then", marktr("then get r(y, x), then perhaps of SET, Or \"word\" goto LABEL")));

    /** Lists the unreserved words, which are keywords in certain places and ordinary names elsewhere. */
    public static final List<String> CONTEXTUAL = List.of(
            "use",
            "line",
            "coords",
            "show",
            "look",
            "advise",
            "as",
            "then",
            "stuck",
            "komi",
            "record",
            "given",
            "when",
            "agree",
            "void",
            "used",
            "piece",
            "number",
            "counter",
            "region",
            "start",
            "carry",
            "lines",
            "without",
            "diagonal",
            "hex",
            "torus",
            "hexagon",
            "triangle");

    /**
     * Lists the keywords that declare what a position holds. They are allowed in a file, but not at the shell's prompt.
     */
    public static final List<String> EQUIPMENT = List.of("piece", "number", "counter", "region", "start");

    /** Lists the reserved words: the keys of {@link #USAGE}, and the words that occur inside statements. */
    public static final List<String> ALL = all();

    private Keywords() {}

    /**
     * Returns the syntax of the statement or declaration that starts with this word, in the current language, or null.
     */
    public static @Nullable String usage(String word) {
        String usage = USAGE.getOrDefault(word, CONTEXTUAL_USAGE.get(word));
        // A usage that is only the keyword must not be translated, even if the same word, such as "draw", has a
        // translation as an ordinary message.
        return usage == null || usage.equals(word) ? usage : trMarked(usage);
    }

    private static List<String> all() {
        List<String> all = new ArrayList<>(USAGE.keySet());
        all.addAll(List.of("else", "to", "by", "of", "true", "false"));
        all.addAll(List.of("And", "Or", "Non", "and", "or", "not", "in", "union", "inter", "minus"));
        return List.copyOf(all);
    }
}
