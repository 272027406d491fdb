package dolduk.record;

import dolduk.board.Shape;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a record says of the program that it was played under.
 *
 * @param board null unless it names a shape, and not just a size
 * @param options values by their options' names
 * @param implied options that follow from the kind of record, and that a program need not have
 */
public record RecordSettings(@Nullable Shape board, Map<String, String> options, Map<String, String> implied) {
    public static final RecordSettings NONE = new RecordSettings(null, Map.of());

    public RecordSettings(@Nullable Shape board, Map<String, String> options) {
        this(board, options, Map.of());
    }
}
