package dolduk.browser;

import java.util.List;
import org.teavm.model.AccessLevel;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.Instruction;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.util.ProgramUtils;

/** Initialises the classes that every turn reads at the start. TeaVM would make an indirect call before each use of them. */
public final class EagerClasses implements ClassHolderTransformer {
    /** Each must have a static initialiser, which uses no class that comes later in the list. */
    private static final List<String> CLASSES = List.of(
            "dolduk.board.Colour",
            "dolduk.runtime.engine.Family",
            "dolduk.runtime.engine.Observer",
            "dolduk.runtime.engine.Verdict",
            "dolduk.runtime.interpreter.MoveProgress",
            "dolduk.runtime.interpreter.MovePlayer",
            "dolduk.runtime.interpreter.state.Members",
            "dolduk.lang.ir.Type",
            "dolduk.lang.ir.Offer$Form",
            "dolduk.lang.ir.Op",
            "dolduk.runtime.interpreter.node.NumberNode$Leaf$Kind");

    private static final MethodDescriptor LAZY = new MethodDescriptor("<clinit>", void.class);
    private static final MethodDescriptor EAGER = new MethodDescriptor("$initialise", void.class);
    private static final MethodDescriptor START = new MethodDescriptor("start", String.class, void.class);

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (CLASSES.contains(type.getName())) {
            MethodHolder lazy = type.getMethod(LAZY);
            MethodHolder eager = new MethodHolder(EAGER);
            eager.setLevel(AccessLevel.PUBLIC);
            eager.getModifiers().add(ElementModifier.STATIC);
            eager.setProgram(ProgramUtils.copy(lazy.getProgram()));
            type.removeMethod(lazy);
            type.addMethod(eager);
        } else if (type.getName().equals(BrowserEntry.class.getName())) {
            Instruction first =
                    type.getMethod(START).getProgram().basicBlockAt(0).getFirstInstruction();
            for (String name : CLASSES) {
                InvokeInstruction call = new InvokeInstruction();
                call.setType(InvocationType.SPECIAL);
                call.setMethod(new MethodReference(name, EAGER));
                first.insertPrevious(call);
            }
        }
    }
}
