package dolduk.lang.optimise;

import dolduk.lang.ir.BuiltIn;
import dolduk.lang.ir.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes well-typed programs at random, rich in the searches and calls that the optimiser rewrites. */
public final class RandomPrograms {
    private static final List<String> NAMED = List.of("i", "j", "k", "l", "u", "v", "x", "y", "g", "h");

    private final Random random;
    /** These named search letters have a value at the place being written. */
    private List<String> bound = new ArrayList<>();
    /** These flags say whether a new named letter, and whether m or n, may appear at the place being written. */
    private boolean maySearch;

    private boolean mayBeAnonymous;
    private boolean inProcedure;
    private int labels;

    public RandomPrograms(long seed) {
        this.random = new Random(seed);
    }

    /** Returns a program whose moves are an empty point or a pass. */
    public String program() {
        return around("get r(a, b) else goto SHOW\nmove p to r(a, b)\n" + block(3, 3 + random.nextInt(4)));
    }

    /**
     * Returns a program whose moves have up to three parts, each a point or one of the words {@code more} and
     * {@code stop}.
     */
    public String programWithParts() {
        return around("""
                move 0 to LATER
                get %s%s%s
                move %s to at(a, b)
                %s
                if < %s > { goto SHOW }
                MORE:
                add 1 to LATER
                if < LATER > 2 > { goto SHOW }
                then get %s
                move %s to at(a, b)
                %s
                %s
                goto SHOW
                STUCK:
                display "stuck"
                add 1 to STUCKS
                if < STUCKS > 3 > { %s }
                move r to %s
                """.formatted(
                        offer(),
                        pick("", "", " else goto SHOW", " else goto MORE"),
                        pick("", " stuck goto STUCK", " stuck goto STUCK"),
                        pick("p", "p", "r"),
                        block(1, 1 + random.nextInt(2)),
                        pick("b = 1", "false", closed(0)),
                        offer(),
                        pick("p", "q", "r"),
                        block(1, 1) + pick("", "if < (a + b + N) % 3 = 0 > { refuse a }"),
                        pick("if < b = 2 > { goto MORE }", "if < " + closed(0) + " > { goto MORE }", "", ""),
                        pick("win q", "end", "score N, M"),
                        pick("{}", "ALL(p)", "c-ALL(q)")));
    }

    /**
     * Returns advice to put after a program of this class. It reads whatever a program can read, and calls a procedure
     * that changes whatever a program can change.
     */
    public String advice() {
        return """
                MEDDLE(V, Z)
                add 1 to M
                add Z to X
                add Z to S(q)+
                add BOARD to H(p)+
                move %s to Z
                change (q, p)
                display V
                return V + n-ACT(q) + TURN + TIMES(BOARD, H(q))
                advise pointless = at(i, j) when r(i, j) And (MEDDLE(i, %s) + j) %% 2 = 0
                advise urgent = %s when %s
                advise %s
                """.formatted(
                        pick("p", "r"),
                        set(0),
                        set(1),
                        searched(0),
                        any(() -> "worth = MEDDLE(" + number(1) + ", " + set(0) + ")", () -> "pointless = " + set(1)));
    }

    private String offer() {
        String words = pick(
                "",
                "",
                " Or \"stop\" goto SHOW",
                " Or \"stop\" goto SHOW Or \"more\" goto MORE",
                " Or \"stop\" Or \"more\" as WORD");
        String among =
                any(() -> "", () -> "", () -> "of c-at(a, b)", () -> "of " + set(1), () -> "of NEAR(" + set(0) + ")");
        return random.nextInt(12) == 0
                ? "\"more\" goto MORE Or \"stop\" goto SHOW"
                : pick("r", "r", "at", "at", "p", "q", "black", "white") + "(a, b)" + among + words;
    }

    private String around(String main) {
        inProcedure = true;
        String text = """
                show X as "x"
                piece KINGS "K", CROWNED "+"
                number SEEDS, WALLS(p/q), HAND(p/q) of piece
                counter CLOCK
                region CORNER = {A1..B2}
                %s { move p "K" to CORNER ∩ at(ROWS, 1) }
                given option FLAG = %s
                option K = 2
                when FLAG = off: K = 3
                R(p/q) S(p/q) T(p/q)mn H(p/q)
                move {} to X
                move {} to Y
                move "" to WORD
                move 0 to N
                move 1 to M
                move 1 to a
                move 1 to b
                add BOARD to H(p)+
                TOP:
                if < N = 6 And M = 3 > {
                agree Y
                score n-Y, N
                }
                %s
                SHOW:
                display N, M, X, Y, R(p), S(q), T(black), COUNT(R(q)), COUNT(T(white)), COUNT(H(p)), WORD, TIMES(BOARD, H(p)), BOARD
                change (q, p)
                goto TOP
                NUM(V, Z)
                if < %s > { return %s }
                if < V in 1..3 > { return %s + NUM(V + 1, %s) }
                return n-%s
                TEST(Z, Q(p)m, V)
                if < %s > { return Z ⊆ Q(p)n Or Z = RE(Q(p)) else return %s }
                BUMP(V, Z)
                add 1 to M
                %s
                return V
                NEAR(Z)
                call BUMP(N, Z)
                return c-Z & ALL(r)
                WAY()
                if < p = white > { return -1 else return 1 }
                FAN(Z, V)
                local W
                move SHIFT(Z, V, 1) & SHIFT(Z, 0, -V) to W
                if < %s > { move W ∖ %s to Z else add 1 to V }
                add SHIFT(Z, V, 0) to W
                return W
                STAR(Z, W)
                return RAY(Z, W, 0, 1) & RAY(Z, W, 1, -1) & RAY(%s, W, %s)
                """.formatted(
                        random.nextInt(30) == 0 ? "board 2 by 2\nstart black \"k1/1K\"" : "start black",
                        pick("on | off", "off | on"),
                        main,
                        searched(0),
                        number(1),
                        number(0),
                        set(0),
                        set(0),
                        searched(0),
                        closed(0),
                        pick("move r to Z", "add Z to R(p)+", "change (q, p)", "if < V = 3 > { refuse V }"),
                        any(() -> pick("W", "V = 1", "Non c-Z"), () -> searched(0)),
                        any(() -> "CORNER", () -> set(0)),
                        pick("Z", "Z", "W"),
                        pick("-1, 0", "0, -2", "0, 0", "WAY(), 1"));
        return random.nextInt(8) == 0 ? extendingGrid(text) : text;
    }

    /** Returns the program with calls of a library's procedure, which calls another that the program extends. */
    private String extendingGrid(String text) {
        return "use grid\n" + text.replace("SHOW:\n", "SHOW:\nmove LEAPER(X, 0, 1) to Y\n")
                + "CORNERS(Z, V, right)\nif < " + searched(0) + " > { add 1 to M }\n"
                + "return used CORNERS(" + set(0) + ", V, right) ∖ Z\n";
    }

    private String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    @SafeVarargs
    private String any(Supplier<String>... choices) {
        return choices[random.nextInt(choices.length)].get();
    }

    /**
     * Returns a use of a built-in that gives this type. It reads the table of built-ins, so a new one is tried with no
     * change here.
     */
    private String builtIn(Type result, Supplier<String> ifThereIsNone) {
        List<BuiltIn> rows = Stream.of(BuiltIn.values())
                .filter(row -> row.isPlain() && row.result() == result)
                .toList();
        if (rows.isEmpty()) {
            return ifThereIsNone.get();
        }
        BuiltIn row = rows.get(random.nextInt(rows.size()));
        String arguments = row.parameters().stream()
                .map(type -> type == Type.SET ? set(0) : any(() -> pick("1", "-1"), () -> number(0)))
                .collect(Collectors.joining(", ", "(", ")"));
        return row.word() + (row.takesBrackets() ? arguments : "");
    }

    private String block(int depth, int length) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < length; i++) {
            text.append(depth > 0 && random.nextInt(5) < 3 ? branch(depth) : simple())
                    .append('\n');
        }
        return text.toString();
    }

    private String branch(int depth) {
        if (random.nextInt(12) == 0) {
            return "suppose {\n" + block(depth - 1, 2) + "}";
        }
        if (bound.isEmpty() && random.nextInt(12) == 0) {
            return pairOfPoints(depth);
        }
        List<String> outer = List.copyOf(bound);
        String head =
                pick("if", "rif") + " < " + within(true, true, () -> condition(random.nextInt(3)), false) + " > {\n";
        String label = "L" + labels++;
        String then = random.nextInt(8) == 0 ? "if < " + closed(0) + " > { goto " + label + " }\n" : "";
        then += block(depth - 1, 1 + random.nextInt(2)) + label + ":\n";
        bound = new ArrayList<>(outer);
        return head + then + (random.nextInt(3) == 0 ? "else\n" + block(depth - 1, 1) : "") + "}";
    }

    /** Returns a search for two points, of which the second lies in a set that may depend on the first. */
    private String pairOfPoints(int depth) {
        String first = pick("p", "q", "at") + "(i, j)" + pick("", "of X");
        bound = new ArrayList<>(List.of("i", "j"));
        String among =
                any(() -> "c-at(i, j)", () -> "FAN(at(i, j), 1)", () -> within(false, false, () -> set(0), true));
        bound.addAll(List.of("k", "l"));
        String then = "display i, j, k, l\n" + block(depth - 1, 1);
        bound = new ArrayList<>();
        return "%s < %s And %s(k, l)of %s > {\n%s}".formatted(pick("if", "rif"), first, pick("r", "at"), among, then);
    }

    private String simple() {
        return any(
                () -> "move " + set(2) + " to " + pick("X", "Y"),
                () -> "add " + set(1) + " to " + pick("X", "R(p)+", "R(q)+", "S(p/q)+", "T(p)++", "T(q)++"),
                () -> "add A(m) " + family(1) + "m to " + pick("R(p)+", "S(q)+", "T(p)++"),
                () -> "move " + number(2) + " % 7 to N",
                () -> "add A(m) T(p)m" + valued() + " to S(q)+",
                () -> "add 1 to N",
                this::onBoard,
                this::onBoard,
                () -> "display " + set(2) + ", " + number(1) + ", " + closed(1),
                () -> "display " + String.join(", ", bound),
                () -> "move " + pick("r", "r", "p", "q") + " to " + any(() -> point(), () -> set(1)),
                () -> "delete " + pick("R(p)", "S(q)", "R(q)" + valued(), "T(p)" + valued() + valued()),
                () -> any(
                        () -> "add BOARD to H(p)+",
                        () -> "call BUMP(N, X)",
                        () -> "goto SHOW",
                        () -> "if < N % 5 = 4 > { " + pick("refuse X", "end", "win q", "score N, M", "void \"no\", X")
                                + " }"));
    }

    /** Returns a statement that changes a piece or a number. */
    private String onBoard() {
        return any(
                () -> "move " + pick("p", "q") + pick(" \"K\"", " \"+K\"", " KIND(" + set(0) + ")") + " to " + set(1),
                () -> pick("move ", "add ") + set(1) + " to " + pick("KINGS", "CROWNED"),
                () -> "if < " + pick("p", "q") + "(a, b) And at(1, 1) > { carry at(a, b) to at(1, 1) }",
                () -> pick("add BOARD to H(p/q)+", "delete H(q)", "if < BOARD = H(q)w > { delete H(q)w }"),
                () -> pick("move ", "add ") + number(0) + " % 3 to "
                        + pick("CLOCK", "WALLS(p)", "HAND(q, \"K\")", "SEEDS(" + set(0) + ")"));
    }

    private String within(boolean search, boolean anonymous, Supplier<String> text, boolean forget) {
        boolean outerSearch = maySearch;
        boolean outerAnonymous = mayBeAnonymous;
        List<String> outer = List.copyOf(bound);
        maySearch = search;
        mayBeAnonymous = anonymous;
        String result = text.get();
        maySearch = outerSearch;
        mayBeAnonymous = outerAnonymous;
        bound = forget ? new ArrayList<>(outer) : bound;
        return result;
    }

    private String searched(int depth) {
        return within(true, true, () -> condition(depth), true);
    }

    /** Returns a condition that is valid outside an {@code if}. */
    private String closed(int depth) {
        return "{Non " + within(false, true, () -> "{" + condition(depth) + "}", true) + "}";
    }

    private String condition(int depth) {
        if (depth > 0) {
            return any(
                    () -> condition(depth - 1) + pick(" And ", " Or ") + condition(depth - 1),
                    () -> "Non {" + condition(depth - 1) + "}",
                    () -> quantified(depth),
                    () -> condition(0));
        }
        return any(
                () -> pick("", "Non ") + set(2),
                () -> pick("", "Non ") + point(),
                () -> any(this::point, () -> set(1)) + relation() + set(2),
                () -> number(1) + pick(" = ", " ≠ ", " < ", " <= ", " >= ") + number(0),
                this::pointwise,
                () -> pick("Non ", "") + "z-reACT(" + pick("p", "q", "r") + ")" + letter()
                        + pick("", "", " ⊆ " + valuedPoint()),
                () -> any(
                        () -> "FLAG = " + pick("on", "off"),
                        () -> builtIn(Type.TRUTH, () -> "p = white"),
                        () -> "p = black",
                        () -> "BOARD " + pick("in H(q)", "= H(p)n", "⊄ H(p)m"),
                        () -> number(0) + "+0 " + pick("in", "⊄") + " 1..K",
                        () -> inProcedure ? "V = 1" : "TEST(" + set(0) + ", " + pick("R(p)m", "S(q)m") + ", N)"));
    }

    private String relation() {
        return pick(" ⊆ ", " ⊆ ", " ⊄ ", " = ", " ≠ ");
    }

    private String pointwise() {
        String prefix = pick("s", "z", "c");
        String left = prefix + "-" + any(this::point, () -> set(1));
        return pick("A", "A", "E", "A≠") + "(" + prefix + ") " + left + relation()
                + within(true, true, () -> set(random.nextInt(3)), true);
    }

    private String quantified(int depth) {
        return within(
                false,
                true,
                () -> {
                    String first = fresh();
                    String head = random.nextBoolean() ? first + " in -1..2) {" : first + ") {" + anchor(first);
                    return pick("A(", "E(", "A≠(") + head + condition(depth - 1) + "}";
                },
                true);
    }

    private String anchor(String letter) {
        return pick("R(p)", "ALL(q)", "reACT(p)") + letter + pick(" And ", " ⊆ X Or ");
    }

    private String fresh() {
        for (String letter : NAMED) {
            if (!bound.contains(letter)) {
                bound.add(letter);
                return letter;
            }
        }
        return "a";
    }

    private String valued() {
        return bound.isEmpty() || random.nextInt(4) == 0 ? pick("a", "b") : bound.get(random.nextInt(bound.size()));
    }

    private String letter() {
        int choice = random.nextInt(3);
        return choice == 0 && maySearch && bound.size() < 4
                ? fresh()
                : choice == 1 && mayBeAnonymous ? pick("m", "n") : valued();
    }

    private String valuedPoint() {
        return pick("p", "q", "r", "at") + "(" + valued() + pick("", "", " + 1", " - 1") + ", " + valued() + ")";
    }

    private String point() {
        String stone = pick("p", "q", "r", "black", "at");
        String point = switch (random.nextInt(3)) {
            case 0 -> maySearch && bound.size() < 3 ? stone + "(" + fresh() + ", " + fresh() + ")" : valuedPoint();
            case 1 -> mayBeAnonymous ? stone + "(m, n)" : valuedPoint();
            default -> valuedPoint();
        };
        return random.nextInt(5) == 0 ? point + "of" + set(0) : point;
    }

    private String family(int depth) {
        if (depth == 0 || random.nextBoolean()) {
            return pick("R(p)", "R(q)", "S(p)", "ALL(p)", "ALL(r)", "reACT(q)", "reACT(p)");
        }
        return within(
                maySearch,
                false,
                () -> any(
                        () -> pick("RE", "PRE") + "(" + pick("R(p)", "ALL(q)") + letter() + ")",
                        () -> "reACT(q:" + any(this::point, () -> set(0)) + ")",
                        () -> builtIn(Type.SETS, () -> "PARTS(" + set(0) + ")"),
                        () -> "PARTS(" + set(0) + ")"),
                false);
    }

    private String set(int depth) {
        if (depth == 0) {
            return any(
                    () -> pick("X", "Y", "{}", "ACT(p)", "ACT(q)", "preACT(p)", inProcedure ? "Z" : "T(p)"),
                    () -> random.nextBoolean()
                            ? family(0)
                            : pick("KINGS", "KINGS(q)", "CROWNED(p)", "SEEDS", "CORNER", "{A1}"),
                    () -> family(0) + letter(),
                    this::valuedPoint);
        }
        return any(
                () -> pick("s-", "z-", "c-") + any(this::point, () -> set(depth - 1)),
                () -> "{" + set(depth - 1) + pick(" & ", " ∩ ", " ∖ ") + set(depth - 1) + "}",
                () -> family(1) + letter(),
                () -> "T(p)"
                        + pick(
                                mayBeAnonymous ? "mn" : "ab",
                                valued() + letter(),
                                (mayBeAnonymous ? "m" : "a") + valued()),
                () -> pick("ACT(q:", "preACT(q:", "preACT(p:") + point() + ")",
                this::point,
                () -> any(
                        () -> builtIn(Type.SET, () -> set(0)),
                        () -> "c-{A(m) " + family(0) + "m}",
                        () -> inProcedure ? set(0) : inlinedSet()));
    }

    /** Returns a call of a procedure that the optimiser inlines, and may then tabulate or fuse. */
    private String inlinedSet() {
        return any(
                () -> "FAN(" + set(0) + ", " + any(() -> pick("1", "WAY()", "-WAY()"), () -> number(0)) + ")",
                () -> "STAR(" + set(0) + ", " + set(0) + ")");
    }

    private String number(int depth) {
        if (depth == 0) {
            return any(() -> pick("N", "M", "K", "0", "1", "2", "TURN", inProcedure ? "V" : "a"), () -> "n-" + set(0));
        }
        return any(
                () -> builtIn(Type.NUMBER, () -> "n-" + set(depth)),
                () -> pick(
                        "CLOCK",
                        "WALLS(q)",
                        "HAND(p)",
                        "HAND(p, KIND(X))",
                        "SEEDS(" + set(0) + ")",
                        "TIMES(BOARD, H(q))"),
                () -> "n-" + set(depth),
                () -> "COUNT(" + family(1) + ")",
                () -> "(" + number(depth - 1) + pick(" + ", " - ", " * ", " + ", " - ", " / ") + number(0) + ")",
                () -> inProcedure ? "V" : pick("NUM(", "NUM(", "BUMP(") + number(0) + ", " + set(0) + ")");
    }
}
