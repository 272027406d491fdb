package dolduk.search;

import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes small programs that keep, pass on and read their state in many ways. */
final class RandomRules {
    private static final String EQUIPMENT =
            "piece KINGS \"K\", PAWNS \"P\"\nnumber SEEDS, HAND(p/q) of piece\ncounter CLOCK\nshow X as \"x\"\n";

    private final Random random;
    /** This is the number of the procedure being written, or 0 in the main program. Each calls only later ones. */
    private int level;

    private boolean hasPieces;

    RandomRules(long seed) {
        this.random = new Random(seed);
    }

    String program() {
        String main = "board 1 by 3\nR(p/q) S(p/q) H(p/q)\nT(p/q)mn U(p/q)mn\n"
                + "move 0 to N\nmove 0 to K\nmove {} to X\nmove {} to Y\nadd BOARD to H(p)+\n"
                + "FIRST:\nget r(a, b) else goto PASS\nmove p to r(a, b)\n" + block(5, 0)
                + "if < Non r(m, n) > { move r to ALL(q) & at(1, 2) }\n"
                + pick("change (q, p)\n", "") + "if < " + condition() + " > { goto FIRST }\n"
                + "get r(a, b)\nmove p to r(a, b)\nmove r to c-at(a, b)\n" + block(2, 0)
                + "PASS:\n" + block(2, 0) + "change (q, p)\ngoto FIRST\n";
        return withProcedures(main);
    }

    /** Returns a program with marks, words, {@code stuck}, and two-part moves whose points depend on the state. */
    String programWithParts() {
        String main = pick("board 1 by 3", "board 1 by 3 torus", "board triangle 2", "board 2 by 2\nline A2 B2 B1")
                + pick("", "\nshow Y as \"y\"") + "\nR(p/q) S(p/q) H(p/q)\nT(p/q)mn U(p/q)mn\n"
                + "move 0 to N\nmove 0 to K\nmove {} to X\nmove {} to Y\nadd BOARD to H(p)+\n"
                + "FIRST:\nget " + offer() + pick("", "", " else goto PASS", " else goto SECOND")
                + pick("", " stuck goto STUCK", " stuck goto STUCK") + "\nmove p to at(a, b)\n" + block(3, 0)
                + "if < TURN = 1 > { move b to WHEN_STUCK }\nif < " + condition() + " > { goto PASS }\n"
                + "SECOND:\nthen get " + offer() + "\nmove r to at(a, b)\n" + block(2, 0)
                + "PASS:\n" + block(2, 0) + pick("change (q, p)\n", "") + "goto FIRST\n"
                + "STUCK:\nif < Non {ALL(p) & ALL(q)} Or "
                + pick("WHEN_STUCK = 1", "WHEN_STUCK = 2", "X", "ACT(p)", "R(p)")
                + " > { score K, WHEN_STUCK }\n"
                + "move r to ALL(p) & ALL(q)\n" + pick("change (q, p)\n", "", "move 1 to K\n") + "goto FIRST\n";
        return withProcedures(main) + "NEAR()\n" + block(2, 1) + "return ALL(r) & " + set() + "\n";
    }

    /** Returns a program that also keeps its state in pieces, marks, numbers, a counter and the repeats of a register. */
    String programWithPieces() {
        hasPieces = true;
        return equipped(programWithParts()
                .replace("STUCK:\n", "ENDED:\nagree Y\nscore n-Y, " + pick("K", "CLOCK") + "\nSTUCK:\n")
                .replace("\nPASS:\n", "\nPASS:\nif < N = 2 And K = 1 > { goto ENDED }\n")
                .replace("\"stop\" goto PASS", "\"stop\" as WORD"));
    }

    /** Returns a program with the state of {@link #programWithPieces}, whose moves are a point or a pass. */
    String plainProgramWithPieces() {
        hasPieces = true;
        return equipped(program());
    }

    private static String equipped(String program) {
        return EQUIPMENT + program.replace("move 0 to K\n", "move 0 to K\nmove \"\" to WORD\nmove BOARD to OLD\n");
    }

    private String onBoard() {
        return pick(
                "move p " + pick("\"K\"", "\"P\"", "KIND(X)") + " to " + set(),
                "move " + set() + " to KINGS",
                "if < p(a, b) > { carry at(a, b) to at(1, 1) }",
                "move " + number() + " % 2 to " + pick("CLOCK", "CLOCK", "SEEDS(at(a, b))", "HAND(p, \"P\")"),
                "suppose { move {} to X\nmove 0 to CLOCK }",
                "move r to ALL(p) & ALL(q)\nadd BOARD to H(black)+",
                pick("add BOARD to H(p)+", "delete H(" + colour() + ")", "if < BOARD = H(q)w > { delete H(q)w }"),
                pick("move BOARD to OLD", "add OLD to H(q)+", "if < WORD = \"stop\" > { move 1 to K }"),
                "if < "
                        + pick(
                                "TIMES(BOARD, H(" + colour() + ")) = 2",
                                "TIMES(OLD, H(p)) > 1",
                                "BOARD = OLD",
                                "CLOCK = 1",
                                "KINGS(p)",
                                "SEEDS",
                                "HAND(q) = 1")
                        + " > { " + pick("score " + number() + ", 0", "void \"over\"", "move 1 to K") + " }");
    }

    private String offer() {
        return pick("r", "r", "at", "at", "q") + "(a, b)"
                + pick("", "", "of NEAR()", "of c-" + set() + " & at(1, 1)", "of at(1, " + number() + " % 2 + 1)")
                + pick("", " Or \"stop\" goto PASS");
    }

    private String withProcedures(String main) {
        level = 1;
        String first = "F(Q(p)m, V)\n" + block(3, 0);
        level = 2;
        return main + first + "G(V)\n" + block(2, 1) + "return " + number() + "\n";
    }

    private String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private String block(int most, int depth) {
        return IntStream.rangeClosed(0, random.nextInt(most))
                .mapToObj(unused -> statement(depth) + "\n")
                .collect(Collectors.joining());
    }

    private String colour() {
        return pick("p", "p", "q", "black");
    }

    private String list() {
        return level == 1 && random.nextBoolean() ? "Q(p)" : pick("R", "R", "S") + "(" + colour() + ")";
    }

    private String table() {
        return pick("T", "T", "U") + "(" + colour() + ")";
    }

    private String set() {
        return switch (random.nextInt(8)) {
            case 0 -> pick("X", "Y");
            case 1 -> "ACT(" + colour() + ")";
            case 2 -> list();
            case 3 -> "c-at(a, b)";
            default -> "at(a, b)";
        };
    }

    private String number() {
        return switch (random.nextInt(9)) {
            case 0, 1 -> pick("N", "K");
            case 2 -> "COUNT(" + list() + ")";
            case 3 -> "n-" + set();
            case 4 -> level < 2 ? "G(" + pick("N", "K", "b") + ")" : "V";
            case 5 -> level > 0 ? "V" : pick("b", "b", "TURN");
            default -> pick("b", "1", "2");
        };
    }

    private String condition() {
        return switch (random.nextInt(10)) {
            case 0 -> set() + " ⊆ " + list() + "n";
            case 1 -> set() + " = " + table() + "mn";
            case 2 -> "BOARD in H(" + colour() + ")";
            case 3 -> set() + " ⊆ " + set();
            case 4 -> "E(ghjk) {" + table() + "gh = " + table() + "jk And g " + pick("<", "=", "≠") + " j}";
            default -> number() + " % 3 = " + pick("0", "1", "2");
        };
    }

    private String statement(int depth) {
        if (hasPieces && random.nextBoolean()) {
            return onBoard();
        }
        return switch (random.nextInt(depth < 2 ? 24 : 17)) {
            case 0 -> "move " + number() + " % 3 to " + pick("N", "K");
            case 1 -> "add 1 to " + pick("N", "K");
            case 2 -> pick("move ", "add ") + set() + " to " + pick("X", "Y");
            case 3, 4, 5 -> "add " + set() + " to " + list() + "+";
            case 6, 7 -> "add " + set() + " to " + table() + "++";
            case 8 -> pick("add BOARD to H(p)+", "delete " + list(), "delete " + table());
            case 9 -> "display " + number();
            case 10 -> "change (q, p)";
            case 11 -> "move r to " + set();
            case 12 -> level == 0 ? "call F(" + list() + "m, " + number() + ")" : "move b to V";
            case 13 -> "add A(m) " + list() + "m to " + list() + "+";
            case 14 -> "if < " + condition() + " And b = 1 > { refuse " + number() + " }";
            case 15 -> "if < " + condition() + " And " + condition() + " > { score " + number() + ", 0 }";
            case 16 -> "suppose { move q to " + set() + "\nmove ALL(q) to X }";
            case 17, 18 ->
                "if < " + condition() + " > {\n" + block(2, depth + 1) + "else\n" + block(1, depth + 1) + "}";
            default -> depth == 0 ? search() : statement(depth);
        };
    }

    private String search() {
        String list = list();
        String table = table();
        boolean rows = random.nextBoolean();
        String member = rows ? table + "uv" : list + "v";
        String uses = pick(
                "delete " + member,
                "delete " + member,
                "delete " + member + "\nadd at(a, b) to " + list + "+\ndelete " + member,
                "change (q, p)\ndelete " + member,
                "move r to " + member,
                "move " + member + " to X",
                "move r to " + list() + "v",
                "move v % 3 to N",
                rows ? "move r to " + table() + "uv" : "display v",
                rows ? "add A(n) " + table() + "un to " + list + "+" : "add " + member + " to " + table + "++",
                rows ? pick("move u % 2 to K", "delete A(n) " + table() + "un") : "move q to " + member);
        return pick("if", "if", "rif") + " < " + member + pick("", " ⊄ at(a, b)") + " > {\n" + uses + "\n"
                + (random.nextInt(3) == 0 ? block(1, 1) : "") + "}";
    }
}
