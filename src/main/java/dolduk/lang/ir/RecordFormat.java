package dolduk.lang.ir;

import java.util.List;

/**
 * A {@code record} declaration, which names the format in which the program's games are saved.
 *
 * @param name one of {@link #NAMES}
 * @param game the format's number for the game, such as SGF's {@code GM} or PDN's {@code GameType}, or 0 if none is declared
 */
public record RecordFormat(String name, int game) {
    public static final List<String> NAMES = List.of("sgf", "pdn", "pgn", "moves", "columns");
}
