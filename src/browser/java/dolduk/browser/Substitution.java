package dolduk.browser;

import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.MonitorEnterInstruction;
import org.teavm.model.instructions.MonitorExitInstruction;

/**
 * Rewrites the classes for the browser, so that each call of a replaced method goes to its stand-in in
 * {@link Substitutes}. It also removes all synchronisation, because TeaVM would turn any code that can wait for a lock
 * into slow coroutines.
 */
public final class Substitution implements ClassHolderTransformer {
    private final Map<String, MethodReference> substitutes = new HashMap<>();

    public Substitution() {
        for (Method method : Substitutes.class.getMethods()) {
            Replaces replaced = method.getAnnotation(Replaces.class);
            if (replaced != null) {
                ValueType[] signature = Stream.concat(
                                Stream.of(method.getParameterTypes()), Stream.of(method.getReturnType()))
                        .map(ValueType::parse)
                        .toArray(ValueType[]::new);
                substitutes.put(
                        replaced.value(),
                        new MethodReference(Substitutes.class.getName(), method.getName(), signature));
            }
        }
    }

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (type.getName().equals(Substitutes.class.getName())) {
            return;
        }
        for (MethodHolder method : type.getMethods()) {
            method.getModifiers().remove(ElementModifier.SYNCHRONIZED);
            if (method.getProgram() == null) {
                continue;
            }
            for (BasicBlock block : method.getProgram().getBasicBlocks()) {
                for (Instruction instruction : block) {
                    if (instruction instanceof MonitorEnterInstruction
                            || instruction instanceof MonitorExitInstruction) {
                        instruction.delete();
                    } else if (instruction instanceof InvokeInstruction call) {
                        redirect(call);
                    }
                }
            }
        }
    }

    private void redirect(InvokeInstruction call) {
        MethodReference called = call.getMethod();
        MethodReference substitute = substitutes.get(called.getClassName() + "." + called.getName());
        if (substitute == null) {
            return;
        }
        List<ValueType> parameters = List.of(substitute.getParameterTypes());
        int receivers = call.getInstance() == null ? 0 : 1;
        if (parameters.subList(receivers, parameters.size()).equals(List.of(called.getParameterTypes()))) {
            call.setArguments(Stream.concat(Stream.ofNullable(call.getInstance()), call.getArguments().stream())
                    .toArray(Variable[]::new));
            call.setInstance(null);
            call.setType(InvocationType.SPECIAL);
            call.setMethod(substitute);
        }
    }
}
