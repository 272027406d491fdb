package dolduk.game;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.Internal;
import dolduk.board.Shape;
import dolduk.board.Size;
import dolduk.diagnostic.UserError;
import dolduk.lang.ir.Option;
import dolduk.record.GameRecord;
import dolduk.record.RecordSettings;
import dolduk.record.input.InputGame;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Two programs that are to be compared, each with its own options.
 *
 * @param forA the user's settings for the first program
 * @param forB the user's settings for the second program
 */
@Internal
public record ProgramPair(Program a, Program b, Settings forA, Settings forB) {
    /** Holds a game that was opened under the first program, and the second program configured for that same game. */
    public record Opened(Session session, Program other) {}

    /**
     * Gives each program the shared options that it declares, and then its own settings. A shared option that neither
     * program declares is an error.
     */
    public static ProgramPair of(Program a, Settings ownA, Program b, Settings ownB, Settings shared) {
        Settings forA = shared.withOptions(shareOf(shared.options(), a, b)).overriddenBy(ownA);
        Settings forB = shared.withOptions(shareOf(shared.options(), b, a)).overriddenBy(ownB);
        return new ProgramPair(forA.configure(a), forB.configure(b), forA, forB);
    }

    /** Returns the options without those that only the other program has. */
    private static Map<String, String> shareOf(Map<String, String> options, Program program, Program other) {
        Map<String, String> share = new LinkedHashMap<>(options);
        share.keySet()
                .removeIf(name ->
                        !program.options().containsKey(name) && other.options().containsKey(name));
        return share;
    }

    /** Opens one game for both programs, under the record's options and rules. */
    public Opened open(InputGame input) {
        Session session = Session.open(a, recordFor(a, b, input), forA);
        Program other =
                forB.resolve(b, recordFor(b, a, input), new ArrayList<>()).configure(b);
        requireSamePoints(session.program(), other, input.orThrow().size());
        return new Opened(session, other);
    }

    private InputGame recordFor(Program program, Program other, InputGame input) {
        GameRecord record = input.orThrow();
        Map<String, String> options = shareOf(record.settings().options(), program, other);
        options.entrySet().removeIf(option -> isCompared(option.getKey(), option.getValue()));
        GameRecord told =
                record.withSettings(new RecordSettings(record.settings().board(), options));
        Option given = program.rules().checked().symbols().givenOption();
        String rules = record.facts().rules();
        return input.with(
                given != null && rules != null && isCompared(given.name(), rules) ? told.withRules(null) : told);
    }

    /**
     * Tells whether both programs have this option, and it is set to this value in just one of them. A record that
     * states the value may have been saved from this very comparison, and applying the value to both programs would
     * hide their difference.
     */
    private boolean isCompared(String name, String value) {
        String inA = a.options().get(name);
        String inB = b.options().get(name);
        return inA != null && inB != null && value.equals(inA) != value.equals(inB);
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
