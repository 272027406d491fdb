package dolduk.app.web.page;

import java.util.List;

/** Says what a page leaves out. It names an entry of {@code words.js}, and gives that entry's numbers. */
record PageNote(String word, List<Integer> values) {
    static PageNote of(String word, Integer... values) {
        return new PageNote(word, List.of(values));
    }
}
