package dolduk.app.cli.cases;

import java.util.List;

/** What a line of a case says does not hold. */
final class CaseFailed extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** What was so instead. */
    final String found;

    /** Lines that show it, ready to print. */
    final transient List<String> evidence;

    CaseFailed(String found, List<String> evidence) {
        super(found, null, false, false);
        this.found = found;
        this.evidence = evidence;
    }
}
