package dolduk.debug;

import dolduk.board.Point;
import dolduk.diagnostic.Diagnostic;
import java.util.List;

/**
 * What an entry at the prompt came to.
 *
 * @param output the lines it displayed
 * @param answer an expression's value, or a condition's truth and its matches
 * @param points the points of the sets in the answer
 * @param changes what statements changed, and what was declared
 */
public record Reply(
        List<Diagnostic> warnings,
        List<String> output,
        List<String> answer,
        List<Point> points,
        List<String> changes) {}
