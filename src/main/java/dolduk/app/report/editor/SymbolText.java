package dolduk.app.report.editor;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.lang.editor.Role;
import dolduk.lang.ir.Amount;
import dolduk.lang.ir.Option;
import dolduk.lang.ir.Region;
import dolduk.lang.ir.Register;
import dolduk.lang.ir.Symbol;
import dolduk.lang.ir.Type;
import dolduk.lang.ir.Variable;

/** Describes symbols briefly, for a hover, a completion or an outline. */
public final class SymbolText {
    private SymbolText() {}

    /** Says what kind of thing a name in a rule program refers to, as in "a register of sets". */
    public static String kind(Role role, Symbol symbol) {
        Type type = symbol.type();
        boolean ofPositions = type == Type.POSITION;
        return switch (role) {
            case LABEL -> tr("a label");
            case PROCEDURE -> type == Type.NOTHING ? tr("a procedure") : tr("a procedure that returns {0}", type);
            case REGISTER -> {
                if (symbol instanceof Register register && register.isTable()) {
                    yield ofPositions ? tr("a table of positions") : tr("a table of sets");
                }
                yield ofPositions ? tr("a register of positions") : tr("a register of sets");
            }
            case OPTION ->
                symbol instanceof Option option && !option.choices().isEmpty()
                        ? tr("an option with choices")
                        : tr("an option that holds {0}", type);
            case CHOICE -> tr("a choice of {0}", symbol.name());
            case PARAMETER -> {
                if (symbol instanceof Variable variable && variable.isRegister()) {
                    yield ofPositions
                            ? tr("a parameter that is one colour of a register of positions")
                            : tr("a parameter that is one colour of a register of sets");
                }
                yield tr("a parameter that holds {0}", type);
            }
            case LOCAL -> tr("a local variable that holds {0}", type);
            case GLOBAL -> {
                if (symbol instanceof Variable variable && variable.isOnBoard()) {
                    yield type == Type.SET ? tr("a set of points that belongs to the position") : tr("a counter");
                }
                yield symbol instanceof Amount
                        ? tr("a number that belongs to the position")
                        : symbol instanceof Region
                                ? tr("a constant set of points")
                                : tr("a variable that holds {0}", type);
            }
            case LETTER, BUILT_IN, COLOUR -> type.toString();
        };
    }
}
