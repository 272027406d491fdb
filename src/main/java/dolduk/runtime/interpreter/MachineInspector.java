package dolduk.runtime.interpreter;

import dolduk.board.Colour;
import dolduk.board.Position;
import dolduk.diagnostic.Span;
import dolduk.lang.ir.PromptEntry;
import dolduk.lang.ir.Register;
import dolduk.lang.ir.Symbols;
import dolduk.lang.ir.Type;
import dolduk.lang.ir.Variable;
import dolduk.runtime.engine.Family;
import dolduk.runtime.engine.Inspector;
import dolduk.runtime.engine.PromptCode;
import dolduk.runtime.interpreter.node.Watched;
import dolduk.runtime.interpreter.state.State;
import dolduk.runtime.interpreter.state.Store;
import java.util.Objects;

/** Implements the inspector by reading the slots of the interpreter's state. */
final class MachineInspector implements Inspector {
    private final State state;
    private final Executable executable;

    /** These are the program's symbols, with all the names that have been declared at the shell's prompt. */
    private Symbols symbols;

    MachineInspector(State state, Executable executable) {
        this.state = state;
        this.executable = executable;
        this.symbols = executable.checked().symbols();
    }

    @Override
    public PromptCode compile(PromptEntry entry, Span span) {
        // Some input is checked with the program itself, such as an expression in a "look" declaration, and so knows
        // only the program's symbols. Those must not replace the symbols that have been added at the prompt.
        if (!entry.symbols().equals(executable.checked().symbols())) {
            symbols = entry.symbols();
            state.accommodate(symbols);
        }
        return new EntryCode(state, executable.literalPlan(), entry, span);
    }

    @Override
    public void freeze(boolean frozen) {
        state.frozen = frozen;
    }

    @Override
    public int frame() {
        return state.frame;
    }

    @Override
    public Object value(Variable variable, int frame) {
        if (variable.isOnBoard()) {
            return variable.type() == Type.SET
                    ? state.points(variable)
                    : (Object) (long) state.position.layers().cells(variable.boardIndex())[0];
        }
        int slot = variable.isGlobal() ? variable.slot() : frame + variable.slot();
        Object object = (variable.isGlobal() ? state.globalObjects : state.objects)[slot];
        if (variable.isRegister()) {
            Store store = (Store) Objects.requireNonNull(object);
            return new Reference(symbols.registers().get(store.register), Position.colour(store.colour));
        }
        Type type = variable.kind() == Variable.Kind.LETTER ? Type.NUMBER : variable.type();
        long number = (variable.isGlobal() ? state.globalNumbers : state.numbers)[slot];
        return Objects.requireNonNullElse(Watched.box(type, number, object), state.initial(type));
    }

    @Override
    public Object member(Variable letter, int frame) {
        return letter.name().isEmpty()
                ? state.geometry
                        .surroundings((int) state.numbers[frame + letter.slot()])
                        .single()
                : Objects.requireNonNull(state.objects[frame + letter.slot()]);
    }

    @Override
    public Family members(Register register, Colour colour) {
        return state.stores[Store.indexOf(register.slot(), Position.code(colour))].members.family();
    }
}
