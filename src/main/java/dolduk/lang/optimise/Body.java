package dolduk.lang.optimise;

import dolduk.lang.ir.Step;
import java.util.List;

/**
 * Holds a procedure's statements in the form that one {@link Plan} runs them, and the number of slots that its frame
 * needs.
 */
public record Body(List<Step> steps, int frameSize) {}
