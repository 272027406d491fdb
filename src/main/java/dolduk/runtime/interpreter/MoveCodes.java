package dolduk.runtime.interpreter;

import dolduk.board.Geometry;
import dolduk.board.Move;
import dolduk.board.Part;
import dolduk.board.Point;
import dolduk.board.Word;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;

/**
 * Numbers the parts and the moves of one program. A point is its index, and a move of one part is that part. Two parts are
 * packed into one number, and longer moves are numbered as they are first seen. All threads share it.
 */
final class MoveCodes {
    static final int PASS = -2;

    /** A word that the program does not know. */
    static final int UNKNOWN_WORD = 4001;

    /** Above every index of the largest board; the program's words follow in alphabetical order. */
    private static final int FIRST_WORD = 3000;

    private static final int PART_BITS = 12;
    private static final int PART_MASK = (1 << PART_BITS) - 1;
    private static final int FIRST_LISTED = 1 << 25;

    private final List<String> words;

    /** A longer move's code, by its {@link #link}. */
    private final ConcurrentMap<Long, Integer> codes = new ConcurrentHashMap<>();

    /** The link of each of those, from {@link #FIRST_LISTED} on. A code is given out only once its link is here. */
    private volatile long[] links = new long[0];

    MoveCodes(List<String> words) {
        this.words = words;
    }

    static boolean isPoint(int part) {
        return part >= 0 && part < FIRST_WORD;
    }

    static boolean hasOnePart(int code) {
        return code <= PART_MASK;
    }

    int ofWord(String word) {
        int place = Collections.binarySearch(words, word);
        return place < 0 ? UNKNOWN_WORD : FIRST_WORD + place;
    }

    /** A point that is off the board gives {@link Geometry#NOWHERE}. */
    int[] parts(Move move, Geometry geometry) {
        List<Part> named = move.parts();
        int[] parts = new int[named.size()];
        for (int i = 0; i < parts.length; i++) {
            Part part = named.get(i);
            parts[i] = part instanceof Word word
                    ? (word.isPass() ? PASS : ofWord(word.text()))
                    : geometry.index((Point) part);
        }
        return parts;
    }

    Part part(int code, Geometry geometry) {
        return code == PASS ? Word.PASS : isPoint(code) ? geometry.point(code) : new Word(words.get(code - FIRST_WORD));
    }

    Move move(int[] parts, Geometry geometry) {
        Part[] named = new Part[parts.length];
        for (int i = 0; i < parts.length; i++) {
            named[i] = part(parts[i], geometry);
        }
        return Move.of(List.of(named));
    }

    int code(int[] parts) {
        int code = parts[0];
        for (int i = 1; i < parts.length; i++) {
            code = extend(code, parts[i]);
        }
        return code;
    }

    /** The code of a move with one more part, which is never a pass. */
    int extend(int code, int part) {
        if (hasOnePart(code)) {
            return (code - PASS + 1) << PART_BITS | part;
        }
        Integer known = codes.get(link(code, part));
        return known != null ? known : add(link(code, part));
    }

    /** The code of all but the last part, and that part. */
    private static long link(int code, int part) {
        return (long) code << PART_BITS | part;
    }

    private synchronized int add(long link) {
        Integer known = codes.get(link);
        if (known != null) {
            return known;
        }
        int place = codes.size();
        long[] grown = place < links.length ? links : Arrays.copyOf(links, Math.max(64, place * 2));
        grown[place] = link;
        links = grown;
        codes.put(link, FIRST_LISTED + place);
        return FIRST_LISTED + place;
    }

    int[] parts(int code) {
        int count = 1;
        for (int rest = code; !hasOnePart(rest); rest = withoutLast(rest)) {
            count++;
        }
        int[] parts = new int[count];
        int rest = code;
        for (int i = count - 1; i > 0; i--) {
            parts[i] = (int) (rest < FIRST_LISTED ? rest : links[rest - FIRST_LISTED]) & PART_MASK;
            rest = withoutLast(rest);
        }
        parts[0] = rest;
        return parts;
    }

    private int withoutLast(int code) {
        return code < FIRST_LISTED ? (code >> PART_BITS) + PASS - 1 : (int) (links[code - FIRST_LISTED] >> PART_BITS);
    }
}
