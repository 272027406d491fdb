package dolduk.runtime.interpreter;

import dolduk.board.Bits;

/**
 * Holds the inputs that a waiting {@code get} statement accepts and that a random draw has not yet tried. Each input,
 * called a part, is a point or a word such as "swap". The points come first, and then the words.
 */
final class Untried {
    private static final long[] NO_POINTS = {};

    private long[] points;
    private int pointCount;
    private int[] words;

    /** Neither array is ever changed, so the caller may share them. */
    Untried(long[] points, int[] words) {
        this.points = points;
        this.pointCount = Bits.count(points);
        this.words = words;
    }

    static Untried only(int part) {
        return new Untried(NO_POINTS, new int[] {part});
    }

    int size() {
        return pointCount + words.length;
    }

    /** Removes the part at the index {@code place}, which must be less than the size, and returns that part. */
    int take(int place) {
        if (place < pointCount) {
            int point = Bits.nth(points, place);
            points = Bits.without(points, point);
            pointCount--;
            return point;
        }
        int index = place - pointCount;
        int word = words[index];
        int[] rest = new int[words.length - 1];
        for (int i = 0; i < rest.length; i++) {
            rest[i] = words[i < index ? i : i + 1];
        }
        words = rest;
        return word;
    }
}
