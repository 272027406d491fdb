package dolduk.app.gtp;

import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.diagnostic.UserError;
import dolduk.game.Game;
import dolduk.game.TypedMoves;
import dolduk.record.notation.MoveSyntax;
import dolduk.search.play.Vertices;
import java.io.IOException;
import java.io.Reader;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * One command line.
 *
 * @param id its number as it was written; empty if it has none
 * @param cut whether it was longer than {@link #LONGEST}, so that its end is missing
 */
@SuppressWarnings("Untranslated") // GTP answers in English.
record Request(String id, String name, List<String> arguments, boolean cut) {
    /** This limit on a line's length leaves room to name every point of the largest board several times over. */
    static final int LONGEST = 65_536;

    private static final Pattern DIGITS = Pattern.compile("[0-9]+");
    private static final Pattern DECIMAL = Pattern.compile("[-+]?([0-9]+(\\.[0-9]*)?|\\.[0-9]+)([eE][-+]?[0-9]+)?");

    /** Reads the next command, and nothing beyond its line. The result is empty at the end of the input. */
    static Optional<Request> read(Reader in) throws IOException {
        StringBuilder line = new StringBuilder();
        boolean comment = false;
        while (true) {
            int c = in.read();
            if (c < 0 || (c == '\n' && !line.isEmpty())) {
                return line.isEmpty() ? Optional.empty() : Optional.of(parse(line.toString()));
            }
            comment = c != '\n' && (comment || c == '#');
            if (comment || line.length() > LONGEST) {
                continue;
            }
            if (c == ' ' || c == '\t') {
                line.append(line.isEmpty() ? "" : " ");
            } else if (!Character.isISOControl(c) && c != '\uFEFF') {
                line.append((char) c);
            }
        }
    }

    private static Request parse(String line) {
        List<String> words = Pattern.compile(" +").splitAsStream(line).toList();
        boolean numbered = DIGITS.matcher(words.get(0)).matches();
        List<String> rest = words.subList(numbered ? 1 : 0, words.size());
        return new Request(
                numbered ? words.get(0) : "",
                rest.isEmpty() ? "" : rest.get(0),
                rest.stream().skip(1).toList(),
                line.length() > LONGEST);
    }

    String word(int index) {
        return arguments.get(index);
    }

    /** Parses an argument as an unsigned whole number. A number too large for an int becomes {@code Integer.MAX_VALUE}. */
    int count(int index) throws GtpFailure {
        if (!DIGITS.matcher(word(index)).matches()) {
            throw notA("a whole number", index);
        }
        return new BigInteger(word(index))
                .min(BigInteger.valueOf(Integer.MAX_VALUE))
                .intValue();
    }

    double decimal(int index) throws GtpFailure {
        double value = DECIMAL.matcher(word(index)).matches() ? Double.parseDouble(word(index)) : Double.NaN;
        if (!Double.isFinite(value)) {
            throw notA("a number", index);
        }
        return value;
    }

    Colour colour(int index) throws GtpFailure {
        Colour colour = Colour.parse(word(index));
        if (colour == null) {
            throw notA("black or white", index);
        }
        return colour;
    }

    /** Parses an argument as a move with no colour. Its points may lie off the board. */
    Move vertex(int index, Vertices vertices) throws GtpFailure {
        return vertices.parse(word(index))
                .orElseThrow(() -> notA("a point, a pass or another move of this game", index));
    }

    /** Parses the first two arguments as a colour and its move. */
    Move move(Vertices vertices, Game game) throws GtpFailure {
        return move(1, colour(0), vertices, game);
    }

    /**
     * Parses an argument as a side's next move. If GTP defines no notation for the game's moves, the game's usual
     * notation is accepted.
     */
    Move move(int index, Colour side, Vertices vertices, Game game) throws GtpFailure {
        MoveSyntax syntax = TypedMoves.syntax(game.program());
        if (syntax.hasParts() || syntax.columns()) {
            try {
                return TypedMoves.one(game, word(index), vertices.setup().coords(), side);
            } catch (UserError wrong) {
                if (vertices.parse(word(index)).isEmpty()) {
                    throw GtpFailure.syntax(wrong.problem().message());
                }
            }
        }
        return vertex(index, vertices).by(side);
    }

    private GtpFailure notA(String wanted, int index) {
        return GtpFailure.syntax("'" + word(index) + "' is not " + wanted);
    }
}
