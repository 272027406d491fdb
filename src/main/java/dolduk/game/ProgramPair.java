package dolduk.game;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.Internal;
import dolduk.board.Shape;
import dolduk.board.Size;
import dolduk.diagnostic.UserError;
import dolduk.record.GameRecord;
import dolduk.record.RecordSettings;
import dolduk.record.input.InputGame;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Two programs that are to be compared, each with its own options.
 *
 * @param shared the user's settings for both, without the options
 */
@Internal
public record ProgramPair(Program a, Program b, Settings shared) {
    /** A game opened under the first program, with the second program on the board of that game. */
    public record Opened(Session session, Program other) {}

    /** Gives each program the shared options that it knows, and then its own. An option that neither knows is an error. */
    public static ProgramPair of(Program a, Settings forA, Program b, Settings forB, Settings shared) {
        return new ProgramPair(
                configured(a, forA, b, shared), configured(b, forB, a, shared), shared.withOptions(Map.of()));
    }

    private static Program configured(Program program, Settings own, Program other, Settings shared) {
        Map<String, String> options = new LinkedHashMap<>(shared.options());
        options.keySet()
                .removeIf(name ->
                        !program.options().containsKey(name) && other.options().containsKey(name));
        return shared.withOptions(options).overriddenBy(own).configure(program);
    }

    /** Opens one game for both programs. It ignores the options in the record, which may have been saved from one side of an earlier comparison. Setting them on both programs would hide the difference that the record was saved to show. */
    public Opened open(InputGame input) {
        GameRecord record = input.orThrow();
        InputGame bare = input.with(
                record.withSettings(new RecordSettings(record.settings().board(), Map.of()))
                        .withRules(null));
        Session session = Session.open(a, bare, shared);
        Program other = shared.resolve(b, bare, new ArrayList<>()).configure(b);
        requireSamePoints(session.program(), other, record.size());
        return new Opened(session, other);
    }

    /** Fails unless both boards have the same points. They may differ in which points are neighbours. */
    private static void requireSamePoints(Program a, Program b, Size size) {
        Shape first = a.shape();
        Shape second = b.shape();
        boolean same;
        try {
            same = (first.isFull() && second.isFull())
                    || first.within(size).points().equals(second.within(size).points());
        } catch (UserError misfit) {
            same = false;
        }
        if (!same) {
            throw new UserError(
                    tr("{0} is for the board {1} and {2} for {3}", a.name(), first, b.name(), second),
                    tr("put both on one board with --board"));
        }
    }
}
