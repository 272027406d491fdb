package dolduk.app.web.page;

/**
 * The bytes that a page may spend on what a program can make as large as it likes: its output and its registers. Each
 * turn brings an equal share, and what it leaves is kept for later ones.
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

    /** Starts on one list, which may take half of what is left, so that a huge one does not crowd out the rest. */
    void nextList() {
        reserved = left / 2;
    }

    /** Spends the bytes if it can. */
    boolean affords(int bytes) {
        boolean enough = left - bytes >= reserved;
        left -= enough ? bytes : 0;
        return enough;
    }
}
