package dolduk.eval;

import dolduk.check.Variable;

/** A procedure's executable body. It is filled in after the calls to it are built, which is what allows recursion. */
final class Routine {
    StepNode body = new StepNode.Signal(StepNode.NEXT);
    int frameSize;
    /** The variables that start fresh at each call. */
    Variable[] locals = {};
}
