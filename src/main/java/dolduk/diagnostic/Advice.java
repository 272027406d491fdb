package dolduk.diagnostic;

import org.jspecify.annotations.Nullable;

/**
 * How to mend a mistake.
 *
 * @param fix the edit that carries out the hint; null if there is none
 */
public record Advice(String hint, @Nullable Edit fix) {}
