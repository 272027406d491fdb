package dolduk.app.dap;

import static dolduk.diagnostic.text.Messages.tr;

import com.google.gson.JsonElement;
import com.google.gson.JsonPrimitive;
import dolduk.app.web.page.BoardShape;
import dolduk.board.Move;
import dolduk.board.Part;
import dolduk.board.Size;
import dolduk.board.Word;
import dolduk.diagnostic.UserError;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A move as it is picked on a drawn board.
 *
 * @param parts the parts of the move. Each is either a point's index, as {@link BoardShape#place} counts them, or a
 *     word such as "pass".
 */
public record PickedParts(@Nullable List<JsonElement> parts) {
    static final String PLAY = "dolduk/play";

    Move move(Size size) {
        List<Part> all = read(size);
        if (all.isEmpty()) {
            throw new UserError(tr("a move needs at least one part"), "");
        }
        return Move.of(all);
    }

    private List<Part> read(Size size) {
        return parts == null
                ? List.of()
                : parts.stream().map(part -> read(part, size)).toList();
    }

    private static Part read(JsonElement part, Size size) {
        if (part instanceof JsonPrimitive text && text.isString() && Word.isWord(text.getAsString())) {
            return new Word(text.getAsString());
        }
        if (part instanceof JsonPrimitive number && number.isNumber() && number.getAsDouble() == number.getAsInt()) {
            int place = number.getAsInt();
            if (place >= 0 && place < size.rows() * size.columns()) {
                return BoardShape.point(place, size);
            }
        }
        throw new UserError(tr("{0} is neither a point of this board nor a word", part), "");
    }
}
