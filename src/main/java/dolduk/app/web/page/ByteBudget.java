package dolduk.app.web.page;

/**
 * Limits the bytes that a page spends on a program's output and registers (the lists that it fills), which could
 * otherwise be of any size. Each turn adds an equal share to the budget, and what a turn does not spend is left for
 * later turns.
 */
final class ByteBudget {
    private static final int BYTES_A_PAGE = 900_000;

    private final int share;
    private int left;
    private int reserved;

    ByteBudget(int turns) {
        this.share = BYTES_A_PAGE / turns;
    }

    void nextTurn() {
        left += share;
    }

    /**
     * Begins a list of output lines, or of one register's items. That list may spend half of the remaining budget, so
     * that a huge list cannot crowd out the others.
     */
    void nextList() {
        reserved = left / 2;
    }

    /** Spends the bytes and returns true if the budget has room for them. Otherwise it spends nothing. */
    boolean affords(int bytes) {
        boolean enough = left - bytes >= reserved;
        left -= enough ? bytes : 0;
        return enough;
    }
}
