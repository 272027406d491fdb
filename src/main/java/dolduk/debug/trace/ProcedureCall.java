package dolduk.debug.trace;

import dolduk.diagnostic.Span;
import dolduk.lang.ir.Procedure;
import dolduk.lang.ir.Term;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One call of a procedure. An explanation shows it folded to its arguments and result, and can open it to its reasons. */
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

    /** Where it is called. */
    public Span span() {
        return term.span();
    }

    /** A register argument is an {@link dolduk.runtime.engine.Inspector.Reference}. */
    public List<Object> arguments() {
        return arguments;
    }

    /** Null until it has returned, and if it returns no value. */
    public @Nullable Object result() {
        return result;
    }

    void returned(@Nullable Object value) {
        result = value;
    }

    /** Lets the call be opened. The reasons are listed only if it is. */
    public void keepReasons(Supplier<List<Reason>> kept) {
        reasons = kept;
    }

    /** False in a mere trace, and if the turn made too many calls to keep them all. */
    public boolean hasReasons() {
        return reasons != null;
    }

    /** What it tested, in order; empty if that was not kept. */
    public List<Reason> reasons() {
        return reasons == null ? List.of() : reasons.get();
    }
}
