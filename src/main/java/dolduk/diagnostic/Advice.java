package dolduk.diagnostic;

import org.jspecify.annotations.Nullable;

/**
 * A hint for correcting a mistake, with the edit that applies it.
 *
 * @param fix the edit that carries out the hint, or null if no single edit does
 */
public record Advice(String hint, @Nullable Edit fix) {}
