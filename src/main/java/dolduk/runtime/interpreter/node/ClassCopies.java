package dolduk.runtime.interpreter.node;

import dolduk.diagnostic.text.Resources;
import dolduk.runtime.interpreter.state.State;
import java.lang.constant.ConstantDescs;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.reflect.Constructor;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Makes objects that each have a hidden class of their own: the bytes of one of this package's classes, unchanged. */
final class ClassCopies {
    private static final List<Class<?>> WRAPPERS =
            List.of(PinnedStep.class, PinnedTruth.class, PinnedNumber.class, PinnedSet.class);

    private final Map<Class<?>, byte[]> classFiles = new HashMap<>();
    private int count;

    int count() {
        return count;
    }

    /** An object like one of that class, though it is no instance of it, made by the class's only constructor. */
    Object instantiate(Class<?> type, Object[] arguments) throws ReflectiveOperationException {
        return construct(copy(type, type), arguments);
    }

    /**
     * A node of the declared type that passes everything on to this one, and holds it where the JIT takes it for a constant. The
     * node itself, if there is no such wrapper.
     */
    Object pin(Object node, Class<?> declared) throws ReflectiveOperationException {
        for (Class<?> wrapper : WRAPPERS) {
            if (wrapper.getSuperclass().isInstance(node) && declared.isAssignableFrom(wrapper)) {
                return construct(copy(wrapper, node), new Object[0]);
            }
        }
        return node;
    }

    private static Object construct(Class<?> type, Object[] arguments) throws ReflectiveOperationException {
        Constructor<?> constructor = type.getDeclaredConstructors()[0];
        constructor.setAccessible(true);
        return constructor.newInstance(arguments);
    }

    private Class<?> copy(Class<?> type, Object data) throws IllegalAccessException {
        count++;
        byte[] bytes = classFiles.computeIfAbsent(type, ClassCopies::classFile);
        return MethodHandles.privateLookupIn(type, MethodHandles.lookup())
                .defineHiddenClassWithClassData(bytes, data, true, Lookup.ClassOption.NESTMATE)
                .lookupClass();
    }

    private static byte[] classFile(Class<?> type) {
        return Resources.bytes(type, "/" + type.getName().replace('.', '/') + ".class");
    }

    private static <T> T pinned(Lookup copy, Class<T> type) {
        try {
            return MethodHandles.classData(copy, ConstantDescs.DEFAULT_NAME, type);
        } catch (IllegalAccessException e) {
            throw new LinkageError("a class cannot read its own data", e);
        }
    }

    private static final class PinnedStep extends StepNode {
        private static final StepNode NODE = pinned(MethodHandles.lookup(), StepNode.class);

        @Override
        int run(State state) {
            return NODE.run(state);
        }
    }

    private static final class PinnedTruth extends TruthNode {
        private static final TruthNode NODE = pinned(MethodHandles.lookup(), TruthNode.class);

        @Override
        boolean test(State state) {
            return NODE.test(state);
        }
    }

    private static final class PinnedNumber extends NumberNode {
        private static final NumberNode NODE = pinned(MethodHandles.lookup(), NumberNode.class);

        @Override
        long get(State state) {
            return NODE.get(state);
        }
    }

    private static final class PinnedSet extends SetNode {
        private static final SetNode NODE = pinned(MethodHandles.lookup(), SetNode.class);

        @Override
        long[] get(State state) {
            return NODE.get(state);
        }

        @Override
        boolean isEmpty(State state) {
            return NODE.isEmpty(state);
        }

        @Override
        boolean contains(State state, int index) {
            return NODE.contains(state, index);
        }
    }
}
