package dolduk.search.cases;

/** Ends a case at the first line that does not hold. */
final class CaseFailed extends RuntimeException {
    private static final long serialVersionUID = 1;

    final transient CaseFailure failure;

    CaseFailed(CaseFailure failure) {
        super(null, null, false, false);
        this.failure = failure;
    }
}
