package dolduk.debug.coverage;

import dolduk.diagnostic.Source;
import dolduk.diagnostic.Span;
import java.util.List;

/**
 * The coverage of one file. A branch is one outcome, true or false, of a condition.
 *
 * @param misses the statements that are not fully covered, in source order
 */
public record FileCoverage(Source source, int statements, int reached, int branches, int taken, List<Miss> misses) {
    /** What is missing: the statement was never reached, or its condition was never true, or never false. */
    public enum Lack {
        REACHED,
        TRUE,
        FALSE
    }

    public record Miss(Span span, Lack lack) {}
}
