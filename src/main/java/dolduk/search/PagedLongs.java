package dolduk.search;

import java.util.Arrays;

/**
 * A list of longs that is stored in small pages, so that it grows without copying and needs no large block of the heap.
 * Its memory is charged to a search.
 */
public final class PagedLongs {
    private static final int PAGE_BITS = 12;
    private static final int PAGE = 1 << PAGE_BITS;

    private final SearchControl control;
    private long[][] pages = new long[4][];
    private int pageCount;
    private long size;

    public PagedLongs(SearchControl control) {
        this.control = control;
    }

    static PagedLongs zeros(long size, SearchControl control) {
        PagedLongs zeros = new PagedLongs(control);
        while ((long) zeros.pageCount * PAGE < size) {
            zeros.addPage();
        }
        zeros.size = size;
        return zeros;
    }

    public long size() {
        return size;
    }

    public long get(long index) {
        return pages[(int) (index >> PAGE_BITS)][(int) index & (PAGE - 1)];
    }

    public void set(long index, long value) {
        pages[(int) (index >> PAGE_BITS)][(int) index & (PAGE - 1)] = value;
    }

    public void add(long value) {
        if (size == (long) pageCount * PAGE) {
            addPage();
        }
        set(size++, value);
    }

    /** Empties the list, but keeps its pages for reuse. */
    void clear() {
        size = 0;
    }

    /** Subtracts the list's memory from the search's total. The list must not be used afterwards. */
    void release() {
        control.release((long) pageCount * PAGE * Long.BYTES);
    }

    private void addPage() {
        control.claim(PAGE * Long.BYTES);
        if (pageCount == pages.length) {
            pages = Arrays.copyOf(pages, pageCount * 2);
        }
        pages[pageCount++] = new long[PAGE];
    }
}
