package dolduk.lang.ir;

import dolduk.board.Colour;
import dolduk.board.Position;
import dolduk.board.Word;
import dolduk.diagnostic.text.Wording;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An offer is the input that a {@code get} statement accepts (a point, a word such as "swap", or the pass) and the
 * label to which each input jumps. After a point, control goes on to the next statement.
 *
 * @param continues whether this is a {@code then get}, which takes more input for a move that is under way, such as a
 *     piece's destination
 * @param form what the point must hold, or null if the get accepts no point
 * @param words the accepted words in alphabetical order, without "pass"
 * @param chosen the variable after {@code as}, or null; it receives the word that was played, or "" after a point or a
 *     pass
 * @param prompt what a player is asked to do, or null if the program does not say
 */
public record Offer(
        boolean continues,
        @Nullable Form form,
        List<Choice> words,
        @Nullable Variable chosen,
        @Nullable Label onPass,
        @Nullable Label onStuck,
        @Nullable Wording prompt) {
    /**
     * What a point must hold for the {@code get} to accept it. {@code OWN} and {@code OTHER} are relative to the side
     * to move.
     */
    public enum Form {
        EMPTY,
        OWN,
        OTHER,
        BLACK,
        WHITE,
        ANY;

        /**
         * Returns the points that match this form, as a bit set. {@code side} is the {@link Position#code} of the
         * mover.
         */
        public long[] ground(Position position, int side) {
            if (this == EMPTY) {
                return position.holding(Position.EMPTY);
            }
            return this == ANY
                    ? position.geometry().all()
                    : position.holding(Position.code(colour(Position.colour(side))));
        }

        /**
         * Returns the colour of the required stone when {@code side} moves. {@link #EMPTY} and {@link #ANY} have none,
         * and throw.
         */
        public Colour colour(Colour side) {
            return switch (this) {
                case OWN -> side;
                case OTHER -> side.opposite();
                case BLACK -> Colour.BLACK;
                case WHITE -> Colour.WHITE;
                case EMPTY, ANY -> throw new IllegalStateException(this + " asks for no stone");
            };
        }
    }

    /**
     * A choice is a word, such as "swap", that the get accepts as input.
     *
     * @param word the word in lower case
     * @param spelling the word as the program writes it
     * @param label where the word jumps, or null if control goes on to the next step
     */
    public record Choice(
            String word, String spelling, @Nullable Label label) {}

    /** Returns the label to which a word or a pass jumps, or null if it makes no jump. */
    public @Nullable Label target(Word word) {
        for (Choice choice : words) {
            if (choice.word().equals(word.text())) {
                return choice.label();
            }
        }
        return word.isPass() ? onPass : null;
    }

    /**
     * Tells whether the get accepts any input after which control goes on to the next statement, instead of jumping.
     */
    public boolean goesOn() {
        return form != null || words.stream().anyMatch(choice -> choice.label() == null);
    }

    /** Returns the labels to which the words and the pass jump. */
    public List<Label> answers() {
        List<Label> labels = new ArrayList<>();
        for (Choice choice : words) {
            if (choice.label() != null) {
                labels.add(choice.label());
            }
        }
        if (onPass != null) {
            labels.add(onPass);
        }
        return labels;
    }
}
