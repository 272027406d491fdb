package dolduk.lang.ir;

import dolduk.board.Colour;
import dolduk.board.Position;
import dolduk.board.Word;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a {@code get} takes, and where each answer leads. A point leads on to the next step.
 *
 * @param continues whether it is a {@code then get}, which takes the next part of a move that is under way
 * @param form null if it takes no point
 * @param words in alphabetical order, without the pass
 */
public record Offer(
        boolean continues,
        @Nullable Form form,
        List<Choice> words,
        @Nullable Label onPass,
        @Nullable Label onStuck) {
    /** The point form, which says what the point must hold. */
    public enum Form {
        EMPTY,
        OWN,
        OTHER,
        BLACK,
        WHITE,
        ANY;

        /** The points that it matches when the side with that code moves. */
        public long[] ground(Position position, int side) {
            if (this == EMPTY) {
                return position.holding(Position.EMPTY);
            }
            return this == ANY
                    ? position.geometry().all()
                    : position.holding(Position.code(colour(Position.colour(side))));
        }

        /** The stone that it asks for when that side moves. Not for {@link #EMPTY} and {@link #ANY}. */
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

    /** A word, in lower case, and where it leads. */
    public record Choice(String word, Label label) {}

    /** Where that word, or the pass, leads; null if it is not taken. */
    public @Nullable Label target(Word word) {
        for (Choice choice : words) {
            if (choice.word().equals(word.text())) {
                return choice.label();
            }
        }
        return word.isPass() ? onPass : null;
    }

    /** Where a word or the pass leads. */
    public List<Label> answers() {
        List<Label> labels = new ArrayList<>();
        for (Choice choice : words) {
            labels.add(choice.label());
        }
        if (onPass != null) {
            labels.add(onPass);
        }
        return labels;
    }
}
