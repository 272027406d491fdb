package dolduk.record;

import dolduk.board.Shape;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a record says about the settings of the rule program that it was played under.
 *
 * @param board the shape of the board, or null if the record gives at most a size
 * @param options the values of the program's options, by name
 * @param implied the values of options that follow from the kind of record; a program that lacks such an option ignores
 *     it
 */
public record RecordSettings(@Nullable Shape board, Map<String, String> options, Map<String, String> implied) {
    public static final RecordSettings NONE = new RecordSettings(null, Map.of());

    public RecordSettings(@Nullable Shape board, Map<String, String> options) {
        this(board, options, Map.of());
    }
}
