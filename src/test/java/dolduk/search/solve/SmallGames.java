package dolduk.search.solve;

import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Writes small games with every kind of ending, captures, moves in parts, and turns that do not alternate. Beyond the position and
 * the side to move, a game's state is N alone, which it displays before each move.
 */
final class SmallGames {
    /** The two marks share a character, so only the program can tell them apart. */
    private static final String EQUIPMENT = """
            piece KINGS "K"
            number SEEDS, HAND(p/q) of piece
            counter CLOCK
            show LEFT as "*"
            show RIGHT as "*"
            option RULES = strict | lax
            option LIMIT = 1
            when RULES = lax: LIMIT = 2
            move {} to LEFT
            move {} to RIGHT
            """;

    private final Random random;
    private boolean hasPieces;

    SmallGames(long seed) {
        this.random = new Random(seed);
    }

    /** Makes the games keep pieces, marks, numbers and a counter too, and makes the finite ones count repetitions. */
    SmallGames withPieces() {
        hasPieces = true;
        return this;
    }

    /** Returns a game that may go on for ever. */
    String cyclic() {
        return program("", "");
    }

    /** Returns a game that ends within a few moves, and whose rules also look at its history. */
    String finite() {
        return program(
                "H(p/q)\n",
                "if < " + (hasPieces ? "TIMES(BOARD, H(p)) = LIMIT" : "BOARD in H(p)") + " > { "
                        + pick("refuse", ending()) + " }\nadd BOARD to H(p)+\nif < TURN > 4 > { " + ending() + " }\n");
    }

    /** Returns advice to put after a game. It is arbitrary, and changes N and the board while it runs. */
    String advice() {
        return "MEDDLE()\nadd 1 to N\nmove r to ACT(q)\nreturn N + TURN\n"
                + "advise pointless = at(i, j) when at(i, j) And (MEDDLE() + j) % 2 = 0\n"
                + "advise urgent = c-ALL(q) when " + condition() + "\n"
                + pick("", "advise worth = 100 * MEDDLE() * n-ALL(" + pick("p", "q") + ")\n");
    }

    private String program(String declarations, String history) {
        String statements = IntStream.rangeClosed(0, 2 + random.nextInt(4))
                .mapToObj(unused -> statement() + "\n")
                .collect(Collectors.joining());
        return "board " + pick("1 by 3", "1 by 4", "2 by 2", "1 by 4 torus", "triangle 2", "1 by 5") + "\n"
                + declarations + (hasPieces ? EQUIPMENT : "") + "move 0 to N\nMOVE:\ndisplay N\n"
                + "get r(a, b)" + pick("", "", " else goto NEXT") + pick("", " stuck goto STUCK") + "\n"
                + "move p to at(a, b)\n"
                + pick("", "", "", "then get at(y, x)of c-at(a, b)\nmove " + pick("r", "q") + " to at(y, x)\n")
                + statements + "NEXT:\n" + history
                + pick("change (q, p)", "change (q, p)", "if < " + condition() + " > { change (q, p) }")
                + "\ngoto MOVE\nSTUCK:\n" + ending() + "\n";
    }

    private String statement() {
        if (hasPieces && random.nextInt(3) > 0) {
            return "if < " + pick("true", "b = 1", "b > LIMIT", condition()) + " > { " + onBoard() + " }";
        }
        String action = switch (random.nextInt(8)) {
            case 0, 1 -> "move r to " + pick("c-at(a, b)", "ALL(q)", "at(1, 1)");
            case 2 -> "move p to c-at(a, b)";
            case 3 -> "move (N + " + pick("1", "b") + ") % 3 to N";
            case 4 -> "refuse";
            default -> ending();
        };
        return "if < " + condition() + pick("", " And " + condition()) + " > { " + action + " }";
    }

    private String onBoard() {
        return pick(
                "move p \"K\" to at(a, b)",
                "if < p(a, b) > { carry at(a, b) to at(1, 1) }",
                "move r to at(a, b)",
                "move r to ALL(p) & ALL(q)",
                "move (CLOCK + b) % 3 to CLOCK",
                "move 1 - SEEDS(at(1, 1)) to SEEDS(at(1, 1))",
                "move b % 2 to HAND(p, \"K\")",
                "move at(1, 1) ∖ LEFT to LEFT",
                "move at(1, 1) ∖ LEFT to RIGHT");
    }

    private String ending() {
        if (hasPieces && random.nextInt(3) == 0) {
            return pick("void \"no result\"", "score CLOCK, n-KINGS", "score n-LEFT, SEEDS(at(1, 1))");
        }
        return pick("win p", "win q", "draw", "end", "score n-ALL(black), n-ALL(white)", "score N, n-ALL(p)");
    }

    private String condition() {
        if (hasPieces && random.nextBoolean()) {
            return pick("CLOCK = LIMIT", "KINGS(q)", "SEEDS", "HAND(q) = 1", "LEFT", "RIGHT");
        }
        return pick("N", "n-ALL(p)", "n-ALL(q)", "n-ALL(r)", "n-ALL(black) + N")
                + pick(" = ", " = ", " > ")
                + pick("0", "1", "2", "2");
    }

    private String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
