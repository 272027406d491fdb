package dolduk.debug.trace;

import dolduk.diagnostic.Span;
import dolduk.lang.ir.Procedure;
import dolduk.lang.ir.Term;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One call of a procedure. An explanation shows only its arguments and result, until the user expands it to see its
 * reasons.
 */
public final class ProcedureCall {
    private final Term term;
    private final List<Object> arguments;
    private @Nullable Object result;
    private @Nullable Supplier<List<Reason>> reasons;

    ProcedureCall(Term term, List<Object> arguments) {
        this.term = term;
        this.arguments = List.copyOf(arguments);
    }

    public Procedure procedure() {
        return term.procedure();
    }

    /** Returns the source text of the call. */
    public Span span() {
        return term.span();
    }

    /**
     * Returns the values of the arguments. A register (a list that the program fills) is passed as an
     * {@link dolduk.runtime.engine.Inspector.Reference}.
     */
    public List<Object> arguments() {
        return arguments;
    }

    /** Returns the result, or null if the call has not returned or returns no value. */
    public @Nullable Object result() {
        return result;
    }

    void returned(@Nullable Object value) {
        result = value;
    }

    /** Stores the call's reasons. The supplier runs only if somebody expands the call. */
    public void keepReasons(Supplier<List<Reason>> kept) {
        reasons = kept;
    }

    /** Whether the reasons were kept. They are not kept in a trace, or when the turn made too many calls. */
    public boolean hasReasons() {
        return reasons != null;
    }

    /** Returns what the call tested, in order, or an empty list if that was not kept. */
    public List<Reason> reasons() {
        return reasons == null ? List.of() : reasons.get();
    }
}
