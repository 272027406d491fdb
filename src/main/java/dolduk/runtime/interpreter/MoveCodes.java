package dolduk.runtime.interpreter;

import dolduk.board.Geometry;
import dolduk.board.Move;
import dolduk.board.Part;
import dolduk.board.Point;
import dolduk.board.Word;
import dolduk.runtime.engine.LongMoveTable;
import java.util.Collections;
import java.util.List;

/**
 * Converts the moves of one program on one board to numbers, called codes, and back. A move has one or more parts, each
 * a point, a word such as "swap", or the pass. A point's number is its index on the board, and the code of a move of
 * one part is that part's number. Several parts are packed as the digits of one code: there is room for four parts on
 * 8×8, and for three up to 31×31. Only a move that does not fit takes an entry in a {@link LongMoveTable}.
 */
final class MoveCodes {
    static final int PASS = -2;

    /** This number stands for any word that the program does not know. */
    static final int UNKNOWN_WORD = 4001;

    /** The program's words are numbered alphabetically from here, which is above every index of the largest board. */
    private static final int FIRST_WORD = 3000;

    private static final int FIRST_PACKED = 1 << 12;
    private static final int FIRST_IN_TABLE = 1 << 30;

    // No digit is 0, so the packed number also tells how many parts there are.
    private static final int PASS_DIGIT = 1;
    private static final int FIRST_POINT_DIGIT = 2;

    private final List<String> words;
    private final Geometry geometry;
    private final int firstWordDigit;
    private final int radix;
    private LongMoveTable longMoves = new LongMoveTable();

    MoveCodes(List<String> words, Geometry geometry) {
        this.words = words;
        this.geometry = geometry;
        this.firstWordDigit = FIRST_POINT_DIGIT + geometry.indexLimit();
        this.radix = firstWordDigit + words.size();
    }

    void use(LongMoveTable table) {
        longMoves = table;
    }

    static boolean isPoint(int part) {
        return part >= 0 && part < FIRST_WORD;
    }

    static boolean hasOnePart(int code) {
        return code < FIRST_PACKED;
    }

    /** Returns a word's number, given all the program's words in alphabetical order. */
    static int ofWord(String word, List<String> words) {
        int place = Collections.binarySearch(words, word);
        return place < 0 ? UNKNOWN_WORD : FIRST_WORD + place;
    }

    /** Returns the number of each part. A point that is off the board gives {@link Geometry#NOWHERE}. */
    int[] parts(Move move) {
        int[] parts = new int[move.parts().size()];
        for (int i = 0; i < parts.length; i++) {
            Part part = move.parts().get(i);
            parts[i] = part instanceof Word word
                    ? (word.isPass() ? PASS : ofWord(word.text(), words))
                    : geometry.index((Point) part);
        }
        return parts;
    }

    Part part(int number) {
        return number == PASS
                ? Word.PASS
                : isPoint(number) ? geometry.point(number) : new Word(words.get(number - FIRST_WORD));
    }

    Move move(int[] parts) {
        Part[] named = new Part[parts.length];
        for (int i = 0; i < parts.length; i++) {
            named[i] = part(parts[i]);
        }
        return Move.of(List.of(named));
    }

    /** Returns the code of a move, given the numbers of its parts. No part may be off the board or an unknown word. */
    int code(int[] parts) {
        if (parts.length == 1) {
            return parts[0];
        }
        long packed = 0;
        for (int part : parts) {
            packed = packed * radix + digit(part);
            if (FIRST_PACKED + packed >= FIRST_IN_TABLE) {
                return FIRST_IN_TABLE + longMoves.numberOf(parts);
            }
        }
        return FIRST_PACKED + (int) packed;
    }

    int[] parts(int code) {
        if (hasOnePart(code)) {
            return new int[] {code};
        } else if (code >= FIRST_IN_TABLE) {
            return longMoves.parts(code - FIRST_IN_TABLE);
        }
        int count = 0;
        for (int rest = code - FIRST_PACKED; rest > 0; rest /= radix) {
            count++;
        }
        int[] parts = new int[count];
        for (int rest = code - FIRST_PACKED; rest > 0; rest /= radix) {
            parts[--count] = partOfDigit(rest % radix);
        }
        return parts;
    }

    private int digit(int part) {
        return part == PASS
                ? PASS_DIGIT
                : isPoint(part) ? FIRST_POINT_DIGIT + part : firstWordDigit + part - FIRST_WORD;
    }

    private int partOfDigit(int digit) {
        return digit == PASS_DIGIT
                ? PASS
                : digit < firstWordDigit ? digit - FIRST_POINT_DIGIT : FIRST_WORD + digit - firstWordDigit;
    }
}
