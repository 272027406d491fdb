package dolduk.diagnostic;

import static dolduk.diagnostic.text.Messages.tr;

import java.util.Locale;
import java.util.Optional;

/** Finds the name that a misspelt one was meant to be. */
public final class Spelling {
    /** Longer names are not compared: the cost is the product of the two lengths. */
    private static final int LONGEST = 64;

    private Spelling() {}

    /** The nearest known name, whatever its case, if it is near enough to be a slip. */
    public static Optional<String> nearest(String name, Iterable<String> known) {
        Optional<String> best = Optional.empty();
        int bestDistance = Math.min(2, (name.length() + 1) / 3) + 1;
        for (String candidate : known) {
            int distance = distance(name.toLowerCase(Locale.ROOT), candidate.toLowerCase(Locale.ROOT));
            if (distance < bestDistance && !candidate.equals(name)) {
                best = Optional.of(candidate);
                bestDistance = distance;
            }
        }
        return best;
    }

    /** "did you mean X?" for the nearest known name, or else {@code otherwise}. */
    public static String suggest(String name, Iterable<String> known, String otherwise) {
        return guess(name, known).map(Guess::hint).orElse(otherwise);
    }

    /** What {@link #suggest} says of the name that is written there, with the edit that it proposes. */
    public static Advice advice(Span written, String name, Iterable<String> known, String otherwise) {
        return guess(name, known)
                .map(guess -> new Advice(guess.hint, new Edit(written, guess.word)))
                .orElse(new Advice(otherwise, null));
    }

    private record Guess(String word, String hint) {}

    private static Optional<Guess> guess(String name, Iterable<String> known) {
        return KoreanKeyboard.meant(name, known)
                .map(word -> new Guess(word, KoreanKeyboard.adviceFor(word)))
                .or(() -> nearest(name, known).map(near -> new Guess(near, tr("did you mean {0}?", near))));
    }

    /** Whether one letter changed, added or dropped, or two neighbours swapped, makes one name the other. */
    public static boolean oneLetterApart(String a, String b) {
        return distance(a, b) == 1;
    }

    private static int distance(String a, String b) {
        if (Math.abs(a.length() - b.length()) > 2 || a.length() > LONGEST) {
            return Integer.MAX_VALUE;
        }
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int change = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(change, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[a.length()][b.length()];
    }
}
