package dolduk.search.cases;

/** Ends a test case at the first of its lines whose check fails. */
final class CaseFailed extends RuntimeException {
    private static final long serialVersionUID = 1;

    final transient CaseFailure failure;

    CaseFailed(CaseFailure failure) {
        super(null, null, false, false);
        this.failure = failure;
    }
}
