package dolduk.runtime.interpreter.node;

import dolduk.board.Position;
import dolduk.lang.ir.Term;
import dolduk.lang.ir.Type;
import dolduk.runtime.interpreter.state.State;
import java.util.List;

/** Turns the items of a {@code display} or a {@code refuse} into text. */
public final class DisplayItems {
    private final Term[] terms;
    private final Node[] items;

    public DisplayItems(List<Term> terms, Node[] items) {
        this.terms = terms.toArray(new Term[0]);
        this.items = items;
    }

    /** Returns the items separated by spaces. An item that is a position is drawn as a diagram, on lines of its own. */
    String text(State state) {
        if (items.length <= 1) {
            return items.length == 0 ? "" : item(0, state);
        }
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < items.length; i++) {
            if (i > 0) {
                text.append(terms[i].type() == Type.POSITION || terms[i - 1].type() == Type.POSITION ? '\n' : ' ');
            }
            text.append(item(i, state));
        }
        return text.toString();
    }

    private String item(int i, State state) {
        Node item = items[i];
        if (terms[i].type() == Type.COLOUR) {
            return Position.colour((int) ((NumberNode) item).get(state)).toString();
        }
        return state.notation.value(
                item instanceof ObjectNode object ? object.present(state) : item.boxed(state), terms[i].isPoint());
    }
}
