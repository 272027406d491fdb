package dolduk.runtime.interpreter.node;

import dolduk.lang.ir.Variable;

/** A procedure's executable body. It is filled in after the calls to it are built, which is what allows recursion. */
public final class Routine {
    public StepNode body = new StepNode.Signal(StepNode.NEXT);
    public int frameSize;
    /** The variables that start fresh at each call. */
    public Variable[] locals = {};
}
