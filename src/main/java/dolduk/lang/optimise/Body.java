package dolduk.lang.optimise;

import dolduk.lang.ir.Step;
import java.util.List;

/** A procedure's steps as a plan has them, and the slots that its frame needs. */
public record Body(List<Step> steps, int frameSize) {}
