package dolduk.runtime.interpreter.node;

import dolduk.lang.ir.Variable;

/**
 * A routine is a procedure's executable body. It is filled in after the calls to it are built, which allows recursion.
 */
public final class Routine {
    public StepNode body = new StepNode.Signal(StepNode.NEXT);
    public int frameSize;
    /** These variables are reset at each call. */
    public Variable[] locals = {};
}
