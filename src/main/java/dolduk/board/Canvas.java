package dolduk.board;

import dolduk.diagnostic.TerminalText;
import java.util.ArrayList;
import java.util.List;

/** Rows of terminal cells that can be written in any order. */
final class Canvas {
    private static final String BLANK = " ";

    /** A text stands in its first cell, and the others that it covers are empty strings. */
    private final List<List<String>> rows = new ArrayList<>();

    static int width(String text) {
        return text.length() == 1 && text.charAt(0) < 0x7F ? 1 : TerminalText.width(text);
    }

    /** Writes the text, which is at least one cell wide, from that cell on. */
    void put(int x, int y, String text, int width) {
        while (rows.size() <= y) {
            rows.add(new ArrayList<>());
        }
        List<String> row = rows.get(y);
        while (row.size() < x + width) {
            row.add(BLANK);
        }
        for (int i = 0; i < width; i++) {
            row.set(x + i, i == 0 ? text : "");
        }
    }

    /** Writes ASCII so that it ends in that cell. */
    void putEndingAt(int x, int y, String text) {
        put(x + 1 - text.length(), y, text, text.length());
    }

    String at(int x, int y) {
        return y < rows.size() && x < rows.get(y).size() ? rows.get(y).get(x) : BLANK;
    }

    List<String> lines() {
        return rows.stream().map(row -> String.join("", row)).toList();
    }
}
