package dolduk.search.play;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.diagnostic.Numerals;
import dolduk.diagnostic.UserError;
import dolduk.search.SearchControl;
import dolduk.search.mcts.Budget;
import java.math.BigInteger;
import java.time.Duration;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A spec is a player as a user names it, such as {@code random} or {@code mcts:2000}.
 *
 * @param budget the budget of a {@link Kind#MCTS} player, and null for any other
 */
public record PlayerSpec(String text, Kind kind, @Nullable Budget budget) {
    public enum Kind {
        RANDOM,
        MCTS,
        PERFECT,
        /** The player is an outside program that speaks the Go Text Protocol. */
        GTP
    }

    /** This is the default player for choosing a single move. */
    public static final String USUAL = "mcts:10000";

    /** This player thinks for as long as the game's clock allows, and for a second where there is no clock. */
    public static final String BY_THE_CLOCK = "mcts";

    private static final String GTP_PREFIX = "gtp:";

    /** This is the name of the tree search that ignores the program's advice. */
    private static final String UNADVISED = "unadvised";

    /** Parses a player's name, and throws a {@link UserError} if there is no such player. */
    public static PlayerSpec parse(String text) {
        String name = text.strip().toLowerCase(Locale.ROOT);
        if (name.equals("random") || name.equals("perfect")) {
            return new PlayerSpec(name, name.equals("random") ? Kind.RANDOM : Kind.PERFECT, null);
        } else if (name.startsWith("mcts") || name.startsWith(UNADVISED)) {
            return new PlayerSpec(name, Kind.MCTS, budget(name));
        } else if (name.equals("gtp") || name.equals(GTP_PREFIX)) {
            throw new UserError(
                    tr("the player 'gtp:' needs the command that starts an engine"),
                    tr("as in \"gtp:gnugo --mode gtp\""));
        } else if (name.startsWith(GTP_PREFIX)) {
            return new PlayerSpec(text.strip(), Kind.GTP, null);
        }
        throw new UserError(
                tr("there is no player '{0}'", text),
                tr("the players are random, mcts:2000, mcts:0.5s, unadvised:0.5s, perfect and gtp:COMMAND"));
    }

    private static boolean goesByTheClock(String name) {
        return name.equals(BY_THE_CLOCK) || name.equals(UNADVISED);
    }

    private static Budget budget(String name) {
        if (goesByTheClock(name)) {
            return Budget.of(Duration.ofSeconds(1));
        }
        String amount = name.replaceFirst("^(mcts|" + UNADVISED + "):", "");
        BigInteger count = Numerals.count(amount);
        if (count != null && count.signum() > 0 && count.compareTo(BigInteger.valueOf(Budget.MOST_ITERATIONS)) <= 0) {
            return Budget.of(count.intValue());
        }
        // A time needs its unit here, because a bare number is a count of iterations.
        Duration time = Character.isLetter(name.charAt(name.length() - 1)) ? Numerals.time(amount) : null;
        if (time != null && time.compareTo(Budget.LONGEST) <= 0) {
            return Budget.of(time);
        }
        throw new UserError(
                tr(
                        "the player '{0}' needs from 1 to 500,000,000 iterations a move, or a time above zero and up to a day",
                        name),
                tr("as in mcts:2000 or mcts:0.5s"));
    }

    /** Returns the command line that starts a {@link Kind#GTP} player. */
    public String command() {
        return text.substring(GTP_PREFIX.length()).strip();
    }

    /** Returns whether the player makes any random choices, which the seed then decides. */
    public boolean hasLuck() {
        return kind == Kind.RANDOM || kind == Kind.MCTS;
    }

    /** Returns whether several copies can play at once, and still give the games that a single copy would. */
    public boolean canBeCopied() {
        return hasLuck();
    }

    /** Creates the player, or throws a {@link UserError} if it is an outside engine, which a browser cannot start. */
    public Player builtIn(SearchControl control) {
        return switch (kind) {
            case RANDOM -> new UniformPlayer(control);
            case MCTS ->
                new MctsPlayer(
                        control, !text.startsWith(UNADVISED), Objects.requireNonNull(budget), goesByTheClock(text));
            case PERFECT -> new PerfectPlayer(control);
            case GTP ->
                throw new UserError(
                        tr("an outside engine cannot play here"), tr("use random, mcts:2000, mcts:0.5s or perfect"));
        };
    }

    @Override
    public String toString() {
        return text;
    }
}
