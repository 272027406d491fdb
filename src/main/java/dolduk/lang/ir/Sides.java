package dolduk.lang.ir;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Size;
import dolduk.diagnostic.UserError;
import dolduk.record.RecordText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The options that give a board its rows and columns, as in {@code board 2 by PITS}. A component is null if the
 * declaration gives that dimension as a plain number.
 */
public record Sides(@Nullable Option rows, @Nullable Option columns) {
    /**
     * Returns the words of the board's declaration with each of these options replaced by its default, so that
     * {@code 2 by PITS} might become {@code 2 by 6}.
     */
    public List<String> withDefaults(List<String> declaration) {
        List<String> words = new ArrayList<>(declaration);
        if (rows != null) {
            words.set(0, Option.spell(rows.defaultValue()));
        }
        if (columns != null) {
            words.set(2, Option.spell(columns.defaultValue()));
        }
        return words;
    }

    /** Returns the size that the options' values give, and throws {@link UserError} if no board can have it. */
    Size size(Size declared, Map<Option, Term> values) {
        return new Size(length(rows, declared.rows(), values), length(columns, declared.columns(), values));
    }

    private static int length(@Nullable Option side, int declared, Map<Option, Term> values) {
        int length =
                side == null ? declared : RecordText.number(Option.spell(Objects.requireNonNull(values.get(side))));
        if (length < 1 || length > Size.MAX) {
            throw new UserError(tr("a board has 1 to {0} rows and columns", Size.MAX), "");
        }
        return length;
    }
}
