package dolduk.lang.optimise;

import dolduk.lang.ir.Step;
import java.util.List;

/**
 * Holds a procedure's statements as one {@link Plan} runs them, either as written or optimised, and the number of slots
 * that its frame needs.
 */
public record Body(List<Step> steps, int frameSize) {}
