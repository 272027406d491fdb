package dolduk.record.cases;

import dolduk.diagnostic.Span;
import java.util.List;

/**
 * One test case of a rule program: a game, and the checks that must hold in it.
 *
 * @param span the {@code case} line that names it
 */
public record Case(String name, Span span, List<CaseLine> lines) {}
