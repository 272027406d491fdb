package dolduk.diagnostic;

import static dolduk.diagnostic.text.Messages.tr;

import java.util.Locale;
import java.util.Optional;

/** Finds the name that a misspelt one was meant to be. */
public final class Spelling {
    /** Names longer than this are not compared, since the cost is the product of the two lengths. */
    private static final int LONGEST = 64;

    private Spelling() {}

    /** Finds the known name with the least edit distance, ignoring case, if it is close enough for a typo. */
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

    /** Returns "did you mean X?" for the nearest known name, or {@code otherwise} if none is close. */
    public static String suggest(String name, Iterable<String> known, String otherwise) {
        return guess(name, known).map(Guess::hint).orElse(otherwise);
    }

    /** Returns the hint of {@link #suggest}, with an edit that replaces {@code written} by the suggested name. */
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

    /** Whether the names differ by one changed, added or dropped letter, or by a swap of two neighbouring letters. */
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
