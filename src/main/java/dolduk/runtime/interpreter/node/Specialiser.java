package dolduk.runtime.interpreter.node;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Copies a tree so that the JIT can inline down it. The JIT profiles each class once, so in a plain tree nearly every call from
 * a node to its child has seen many classes. Here each node gets a copy of its class. The JIT also trusts the final fields of
 * such a class, so from a pinned node downwards, the tree's shape and its slots are constants. No new code is made.
 *
 * <p>What this asks of a node: one constructor, which keeps each argument in a field of the same name; and children that are
 * declared by their abstract classes.
 */
public final class Specialiser {
    /** Each statement of a linked block takes a frame of the stack. */
    private static final int LONGEST_LINKED = 100;

    /** The JIT may stop inlining anywhere, and goes on with constants only from a pin. Below this size that matters little. */
    private static final int SMALL_SUBTREE = 5;

    /** Past this many classes, the rest of the tree stays as it is. */
    private static final int MOST_CLASSES = 5000;

    private final ClassCopies copies = new ClassCopies();
    private final Map<Routine, Routine> routines = new HashMap<>();
    private final Deque<Routine> uncopied = new ArrayDeque<>();

    public Block copy(Block main) {
        return whole(main, Block.class);
    }

    public GetSite copy(GetSite get) {
        return get.withAmong(among -> whole(among, SetNode.class));
    }

    private <T> T whole(T root, Class<T> type) {
        try {
            T copy = type.cast(copy(root, type));
            while (!uncopied.isEmpty()) {
                Routine routine = uncopied.remove();
                routine.body = (StepNode) copy(routine.body, StepNode.class);
            }
            return copy;
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("a node cannot be copied", e);
        }
    }

    /** @param declared the type that the copy must have */
    private Object copy(Object part, Class<?> declared) throws ReflectiveOperationException {
        if (copies.count() >= MOST_CLASSES) {
            return part;
        } else if (part instanceof Block.Listed block && block.steps.length <= LONGEST_LINKED) {
            return linked(block, declared);
        } else if (part instanceof Routine routine) {
            return routines.computeIfAbsent(routine, this::begin);
        } else if (part instanceof Object[] parts) {
            Class<?> each = parts.getClass().getComponentType();
            Object[] copied = (Object[]) Array.newInstance(each, parts.length);
            for (int i = 0; i < parts.length; i++) {
                copied[i] = copy(parts[i], each);
            }
            return copied;
        } else if (part instanceof SearchNode.Parts parts) {
            return parts.withBody((TruthNode) copy(parts.body(), TruthNode.class));
        }
        boolean isNode = part instanceof Node || part instanceof StepNode || part instanceof Arguments;
        if (!isNode || !Modifier.isAbstract(declared.getModifiers())) {
            return part;
        }
        int before = copies.count();
        Object copy = copies.instantiate(part.getClass(), copiedArguments(part));
        return copies.count() - before > SMALL_SUBTREE ? copies.pin(copy, declared) : copy;
    }

    private @Nullable Object[] copiedArguments(Object node) throws ReflectiveOperationException {
        Parameter[] parameters = node.getClass().getDeclaredConstructors()[0].getParameters();
        @Nullable Object[] arguments = new Object[parameters.length];
        for (int i = 0; i < arguments.length; i++) {
            Field field = node.getClass().getDeclaredField(parameters[i].getName());
            field.setAccessible(true);
            Object value = field.get(node);
            arguments[i] = value == null ? null : copy(value, parameters[i].getType());
        }
        return arguments;
    }

    /** The body is copied later, since it may call itself. */
    private Routine begin(Routine routine) {
        Routine copy = new Routine();
        copy.body = routine.body;
        copy.frameSize = routine.frameSize;
        copy.locals = routine.locals;
        uncopied.add(copy);
        return copy;
    }

    private Object linked(Block.Listed block, Class<?> declared) throws ReflectiveOperationException {
        StepNode[] rests = new StepNode[block.steps.length + 1];
        StepNode rest = (StepNode) copy(new StepNode.Signal(StepNode.NEXT), StepNode.class);
        rests[block.steps.length] = rest;
        boolean jumps = declared == Block.class || block.labels().places().length > 0;
        for (int place = block.steps.length - 1; place >= 0; place--) {
            Object step = copy(block.steps[place], StepNode.class);
            rest = (StepNode) copies.instantiate(Block.Link.class, new Object[] {block.sites[place], step, rest});
            rest = (StepNode) copies.pin(rest, StepNode.class);
            rests[place] = rest;
        }
        return jumps ? copies.instantiate(Block.Linked.class, new Object[] {rests, block.labels()}) : rest;
    }
}
