package dolduk.app.web.page;

import java.util.List;

/** Tells the reader what a page leaves out. {@code noteText} in {@code verdict.js} has a sentence for each kind, which takes the values. */
record PageNote(String kind, List<Integer> values) {
    static PageNote of(String kind, Integer... values) {
        return new PageNote(kind, List.of(values));
    }
}
