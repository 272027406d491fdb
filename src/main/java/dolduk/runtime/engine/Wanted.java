package dolduk.runtime.engine;

import dolduk.board.Colour;
import dolduk.board.Part;
import dolduk.lang.ir.Step;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What could have come where a move went wrong.
 *
 * @param get the one that waited; null if the move was already complete
 * @param partsTaken how many of the move's parts came before
 * @param parts for a part that was not offered, those that were; for a move that stopped short, those that lead on to a legal move
 */
public record Wanted(@Nullable Step get, Colour side, int partsTaken, List<Part> parts) {}
