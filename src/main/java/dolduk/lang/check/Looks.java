package dolduk.lang.check;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Colour;
import dolduk.board.Equipment;
import dolduk.board.Shape;
import dolduk.diagnostic.Diagnostics;
import dolduk.diagnostic.Span;
import dolduk.diagnostic.Spelling;
import dolduk.diagnostic.text.Wording;
import dolduk.lang.ir.Look;
import dolduk.lang.ir.Look.Readout;
import dolduk.lang.ir.Region;
import dolduk.lang.ir.Type;
import dolduk.lang.syntax.Expr;
import dolduk.lang.syntax.SyntaxTree;
import dolduk.lang.syntax.SyntaxTree.Aspect;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Checks the {@code look} declarations, which say how a game is drawn and named, and gathers them into a {@link Look}.
 * An <em>aspect</em> is one comma-separated item of such a declaration, such as {@code squares green}.
 */
final class Looks {
    /**
     * Describes how an aspect is written.
     *
     * @param pattern matches the aspect's {@link #outline}
     */
    private record Form(String pattern, String example) {}

    private static final double LARGE = 1.15;
    private static final double SMALL = 0.8;

    /** Aspects that start with one of these words take a list of points, or else the name of a region. */
    private static final List<String> WITH_POINTS = List.of("stars", "strokes", "shaded");

    private final SyntaxTree tree;
    private final Shape shape;
    private final Context context;

    /** Holds the well-formed aspects, each under its {@link #key}. */
    private final Map<String, Aspect> aspects = new LinkedHashMap<>();

    Looks(SyntaxTree tree, Shape shape, Context context) {
        this.tree = tree;
        this.shape = shape;
        this.context = context;
    }

    /**
     * Merges the aspects of a program with those of a program that it uses. It returns the used aspects that are not
     * replaced, followed by the program's own. A title or a description is never inherited.
     *
     * @param sameStatements whether the used program's main statements are the ones that run. If they are not, the used
     *     aspects that have an {@code = value} are dropped.
     */
    static List<Aspect> inherit(List<Aspect> own, List<Aspect> used, boolean sameStatements) {
        List<String> replaced = new ArrayList<>(List.of("title", "about"));
        own.forEach(aspect -> replaced.add(key(aspect)));
        List<Aspect> all = new ArrayList<>(used);
        all.removeIf(aspect -> replaced.contains(key(aspect)) || (aspect.value() != null && !sameStatements));
        all.addAll(own);
        return all;
    }

    /**
     * Returns a key that is equal for two aspects that set the same property, such as the style of the board, so that
     * one can replace the other.
     */
    private static String key(Aspect aspect) {
        String word = word(aspect);
        if (word.equals("count") || word.equals("note")) {
            return word + ":" + texts(aspect).stream().findFirst().orElse("");
        } else if (word.equals("shaded")) {
            return word + ":" + shade(aspect);
        }
        return Look.BOARDS.contains(word) ? "board:" : Look.PIECES.contains(word) ? "pieces:" : word;
    }

    private static String word(Aspect aspect) {
        return aspect.subject().span().text();
    }

    Look look() {
        tree.looks().forEach(this::admit);
        Aspect board = aspects.get("board:");
        Aspect pieces = aspects.get("pieces:");
        Aspect stars = aspects.get("stars");
        Aspect strokes = aspects.get("strokes");
        Aspect river = aspects.get("river");
        return new Look(
                wording(aspects.get("title")),
                wording(aspects.get("about")),
                side("black"),
                side("white"),
                board != null ? word(board) : shape.kind().hasHexCells() ? "squares" : "lines",
                colour(board, "wood"),
                pieces == null ? "stones" : word(pieces),
                faces(),
                sizes(),
                stars == null ? null : points(stars),
                strokes == null ? List.of() : points(strokes),
                shaded(),
                river(),
                river == null
                        ? List.of()
                        : river.faces().stream().map(Expr.Text::value).toList(),
                edges(),
                aspects.containsKey("numbered"),
                readouts());
    }

    private void admit(Aspect aspect) {
        Form form = form(aspect);
        Span subject = aspect.subject().span();
        if (form == null) {
            String known = tr("a look starts with one of {0}", String.join(", ", Look.ASPECTS));
            context.error(
                    subject,
                    tr("a look has nothing called {0}", word(aspect)),
                    Spelling.advice(subject, word(aspect), Look.ASPECTS, known));
        } else if (!outline(aspect).matches(form.pattern)) {
            String example = String.join(" ", "look", word(aspect), form.example);
            context.error(
                    aspect.span(),
                    tr("{0} is not written like this", word(aspect)),
                    tr("write it as: {0}", example.strip()));
        } else if (aspects.putIfAbsent(key(aspect), aspect) != null) {
            Span earlier = Objects.requireNonNull(aspects.get(key(aspect))).span();
            context.error(
                    subject,
                    tr("line {0} already says this: {1}", earlier.line(), earlier.oneLine()),
                    tr("remove one"));
        }
    }

    /**
     * Returns a summary of what follows an aspect's first word, with one character for each item: "t" for a string that
     * is not blank, "?" for a blank string, "p" for points or a region, "1" for a number, "w" for a name, "a" for the
     * strings after {@code as}, and "=" for a value. So {@code river 5 as "A" "B"} gives "1a".
     */
    private static String outline(Aspect aspect) {
        StringBuilder outline = new StringBuilder();
        for (Expr argument : aspect.arguments()) {
            if (argument instanceof Expr.Name name) {
                outline.append(name.text().matches("[0-9]{1,9}") ? '1' : namesRegion(name, aspect) ? 'p' : 'w');
            } else {
                outline.append(argument instanceof Expr.Text text ? text.value().isBlank() ? '?' : 't' : 'p');
            }
        }
        return outline + (aspect.faces().isEmpty() ? "" : "a") + (aspect.value() == null ? "" : "=");
    }

    private static boolean namesRegion(Expr.Name name, Aspect aspect) {
        return WITH_POINTS.contains(word(aspect)) && !Look.COLOURS.contains(name.text());
    }

    @SuppressWarnings("Untranslated") // The examples are program text, so they are not translated.
    private static @Nullable Form form(Aspect aspect) {
        String word = word(aspect);
        if (aspect.subject() instanceof Expr.Text) {
            return new Form("a", "as \"♚\"");
        } else if (Look.BOARDS.contains(word)) {
            return new Form("w?", "green");
        } else if (Look.PIECES.contains(word)) {
            return new Form("a?", "as \"♛\"");
        }
        return switch (word) {
            case "title", "about", "captures" -> new Form("tt?", "\"English\" \"한국어\"");
            case "black", "white" -> new Form("tt?w?|w", "\"Red\" \"빨강\" red");
            case "large", "small" -> new Form("t+", "\"K\" \"Q\"");
            case "stars" -> new Form("p*", "{C3 G7}");
            case "shaded" -> new Form("p+w?", "{E5} red");
            case "strokes" -> new Form("p+", "{D1 F3} {F1 D3}");
            case "river" -> new Form("1a?", "5");
            case "edges" -> new Form("w", "black");
            case "numbered" -> new Form("", "");
            case "count" -> new Form("tt?=", "\"Discs\" = n-ALL(p/q)");
            case "note" -> new Form("tt?=", "\"The board is full.\" = Non ALL(r)");
            case "check", "result" -> new Form("=", "= SET when CONDITION");
            default -> null;
        };
    }

    private static List<String> texts(Aspect aspect) {
        return only(Expr.Text.class, aspect).stream().map(Expr.Text::value).toList();
    }

    private static <T> List<T> only(Class<T> kind, @Nullable Aspect aspect) {
        return aspect == null
                ? List.of()
                : aspect.arguments().stream()
                        .filter(kind::isInstance)
                        .map(kind::cast)
                        .toList();
    }

    private static @Nullable Wording wording(@Nullable Aspect aspect) {
        return aspect == null || texts(aspect).isEmpty() ? null : Wording.of(texts(aspect));
    }

    private Look.Side side(String word) {
        return new Look.Side(wording(aspects.get(word)), colour(aspects.get(word), word));
    }

    private String colour(@Nullable Aspect aspect, String otherwise) {
        for (Expr.Name name : only(Expr.Name.class, aspect)) {
            if (Look.COLOURS.contains(name.text())) {
                return name.text();
            }
            String known = tr("the colours are {0}", String.join(", ", Look.COLOURS));
            context.error(
                    name.span(),
                    tr("no colour is named {0}", name.text()),
                    Spelling.advice(name.span(), name.text(), Look.COLOURS, known));
        }
        return otherwise;
    }

    private Map<String, Look.Face> faces() {
        Map<String, Look.Face> faces = new LinkedHashMap<>();
        for (Aspect aspect : aspects.values()) {
            List<Expr.Text> drawn = aspect.faces();
            if (!drawn.isEmpty() && !word(aspect).equals("river")) {
                faces.put(
                        aspect.subject() instanceof Expr.Text letters ? signs(letters) : "",
                        new Look.Face(
                                drawn.get(0).value(),
                                drawn.get(drawn.size() - 1).value()));
            }
        }
        return faces;
    }

    private Map<String, Double> sizes() {
        Map<String, Double> sizes = new HashMap<>();
        only(Expr.Text.class, aspects.get("large")).forEach(letters -> sizes.put(signs(letters), LARGE));
        only(Expr.Text.class, aspects.get("small")).forEach(letters -> sizes.put(signs(letters), SMALL));
        return sizes;
    }

    /**
     * Checks a string such as "KQ", in which each character stands for a kind of piece or for a set that {@code show}
     * draws. Returns those characters in the order in which the program declares them.
     */
    private String signs(Expr.Text letters) {
        Equipment equipment = context.symbols.equipment();
        List<String> listed =
                letters.value().codePoints().mapToObj(Character::toString).toList();
        String signs = equipment.layers().stream()
                .map(Equipment.Layer::sign)
                .filter(listed::contains)
                .distinct()
                .collect(Collectors.joining());
        if (listed.isEmpty() || signs.length() != letters.value().length()) {
            report(letters.span())
                    .error(
                            letters.span(),
                            tr("no piece has the letter {0}", letters.span().text()),
                            equipment.lettersHint());
        }
        return signs;
    }

    private List<String> points(Aspect aspect) {
        List<String> lists = new ArrayList<>();
        for (Expr argument : aspect.arguments()) {
            if (argument instanceof Expr.Points points) {
                lists.add(BoardTerms.points(points, context.advice, report(points.span()))
                        .text());
            } else if (argument instanceof Expr.Name name && namesRegion(name, aspect)) {
                lists.add(region(name));
            }
        }
        return lists;
    }

    /**
     * Returns the named region's points as text, such as {@code D1..F3}. If there is no such region, it reports an
     * error and returns "".
     */
    private String region(Expr.Name name) {
        Region region = context.symbols.region(name.text());
        if (region != null) {
            return region.points().text();
        }
        List<String> known = new ArrayList<>(Look.COLOURS);
        context.symbols.regions().forEach(each -> known.add(each.name()));
        String hint = tr("list the points in braces, or declare them as in region THRONE = {0}", "{E5}");
        report(name.span())
                .error(
                        name.span(),
                        tr("no region is named {0}", name.text()),
                        Spelling.advice(name.span(), name.text(), known, hint));
        return "";
    }

    private Map<String, String> shaded() {
        Map<String, String> shaded = new LinkedHashMap<>();
        for (Aspect aspect : aspects.values()) {
            if (word(aspect).equals("shaded")) {
                shaded.put(shade(aspect), String.join(" ", points(aspect)));
            }
        }
        return shaded;
    }

    private static String shade(Aspect aspect) {
        return only(Expr.Name.class, aspect).stream()
                .map(Expr.Name::text)
                .filter(Look.COLOURS::contains)
                .findFirst()
                .orElse("brown");
    }

    private int river() {
        for (Expr.Name number : only(Expr.Name.class, aspects.get("river"))) {
            int row = Integer.parseInt(number.text());
            if (row >= 1 && row < shape.size().rows()) {
                return row;
            }
            report(number.span())
                    .error(
                            number.span(),
                            tr("a river runs between two rows of the board"),
                            tr("give the row above it, counted from the top"));
        }
        return 0;
    }

    private @Nullable Colour edges() {
        for (Expr.Name side : only(Expr.Name.class, aspects.get("edges"))) {
            if (side.text().matches("black|white")) {
                return Colour.parse(side.text());
            }
            context.error(
                    side.span(),
                    tr("{0} is not black or white", side.text()),
                    tr("name the side that owns the top and bottom edges"));
        }
        return null;
    }

    private List<Readout> readouts() {
        List<Readout> readouts = new ArrayList<>();
        for (Aspect aspect : aspects.values()) {
            Expr value = aspect.value();
            if (value != null || word(aspect).equals("captures")) {
                Readout.Kind kind = Readout.Kind.valueOf(word(aspect).toUpperCase(Locale.ROOT));
                Type type = switch (kind) {
                    case COUNT, CAPTURES -> Type.NUMBER;
                    case CHECK, RESULT -> Type.SET;
                    case NOTE -> Type.TRUTH;
                };
                readouts.add(new Readout(
                        kind,
                        aspect.span(),
                        wording(aspect),
                        value == null ? null : Readouts.entry(aspect, value, type, context)));
            }
        }
        return readouts;
    }

    /**
     * Returns the diagnostics in which to report an aspect that does not fit the board or the pieces. For an aspect of
     * a used program they are thrown away, since the using program may have replaced the board or the pieces; what does
     * not fit is then simply not drawn.
     */
    private Diagnostics report(Span place) {
        return place.source().equals(tree.source()) ? context.diagnostics : new Diagnostics();
    }
}
