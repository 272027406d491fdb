package dolduk.runtime.engine;

import dolduk.board.Colour;
import dolduk.board.Part;
import dolduk.lang.ir.Step;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Describes what the program would have accepted at the place where a move went wrong.
 *
 * <p>A {@code get} is the statement with which a rule program waits for a move, or for one part of it.
 *
 * @param get the {@code get} that was waiting; null if the move was already complete
 * @param partsTaken how many of the move's parts (points or words) were accepted before it went wrong
 * @param parts what could have come next. If the move had a part that the get does not accept, these are the parts that
 *     it does accept. If the move stopped short, they are the parts that lead on to a legal move.
 */
public record Wanted(@Nullable Step get, Colour side, int partsTaken, List<Part> parts) {}
