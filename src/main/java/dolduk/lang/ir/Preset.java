package dolduk.lang.ir;

import dolduk.board.Colour;
import dolduk.board.Size;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A {@code when} declaration: while {@code option} has the given value, other options get new defaults, as in
 * {@code when RULES = japanese: SCORING = territory}.
 *
 * @param size the board's default size, or null if the declaration sets neither {@code ROWS} nor {@code COLS}
 * @param first the side that moves first by default, or null if the declaration does not set {@code p}
 */
public record Preset(
        Option option,
        String value,
        Map<Option, Term> defaults,
        @Nullable Size size,
        @Nullable Colour first) {
    boolean appliesTo(Map<Option, Term> values) {
        return Option.spell(Objects.requireNonNull(values.get(option))).equals(value);
    }
}
