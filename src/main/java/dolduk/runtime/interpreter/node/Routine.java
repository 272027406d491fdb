package dolduk.runtime.interpreter.node;

import dolduk.lang.ir.Variable;

/**
 * A routine is a procedure's executable body. Its fields are filled in after the nodes that call it are built, so that
 * a procedure can call itself.
 */
public final class Routine {
    public StepNode body = new StepNode.Signal(StepNode.NEXT);
    public int frameSize;
    /** These variables are reset at each call. */
    public Variable[] locals = {};
}
