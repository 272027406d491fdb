package dolduk.debug.step;

import dolduk.debug.trace.Jump;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Receives the trace of a forward run.
 *
 * @param output is given, before each jump, the lines displayed since the previous one, which the {@link Pause} then
 *     leaves out; if it is null, the pause holds them all
 */
record TraceSink(Consumer<Jump> jumps, @Nullable Consumer<List<String>> output) {}
