package dolduk.board;

import dolduk.diagnostic.TerminalText;
import java.util.ArrayList;
import java.util.List;

/** A canvas is a grid of terminal cells that can be written in any order. */
final class Canvas {
    private static final String BLANK = " ";

    /** A text that is several cells wide is stored in its first cell, and the other cells hold empty strings. */
    private final List<List<String>> rows = new ArrayList<>();

    static int width(String text) {
        return text.length() == 1 && text.charAt(0) < 0x7F ? 1 : TerminalText.width(text);
    }

    /** Writes a text from the cell at (x, y) rightwards. Its width is counted in cells, and is at least 1. */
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

    /** Writes an ASCII text so that its last character is in the cell at (x, y). */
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
