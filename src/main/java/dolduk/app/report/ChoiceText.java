package dolduk.app.report;

import static dolduk.diagnostic.TerminalText.printable;
import static dolduk.diagnostic.text.Messages.tr;
import static java.util.Locale.ROOT;

import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.diagnostic.Digits;
import dolduk.diagnostic.Plural;
import dolduk.diagnostic.TerminalText;
import dolduk.diagnostic.TextStyle;
import dolduk.game.Game;
import dolduk.game.Setup;
import dolduk.search.Outcome;
import dolduk.search.mcts.MoveStats;
import dolduk.search.play.BestMove;
import dolduk.search.play.Choice;
import dolduk.search.play.Forfeit;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** This class describes the move that a player chose, or why the player forfeited. */
public final class ChoiceText {
    private static final int MOVES_SHOWN = 5;

    private ChoiceText() {}

    /** Returns a sentence such as {@code white plays D4}, or {@code the move for Defenders is D4}. */
    public static String plays(Game game, Colour side, Move move) {
        String name = GameText.name(game, side);
        String written = MoveText.point(move, game.setup());
        return GameText.isOwnName(name, side)
                ? tr("the move for {0} is {1}", name, written)
                : tr("{0} plays {1}", name, written);
    }

    /** Returns the player's move, or why it has none. The outcome must be done or stopped. */
    public static List<String> lines(Outcome<BestMove> outcome, Game game, TextStyle style) {
        BestMove best = outcome.best();
        if (best == null) {
            return List.of(tr("{0}: no move was chosen", SearchText.stopped((Outcome.Stopped<?>) outcome)));
        } else if (best.forfeit() != null) {
            return List.of(forfeit(tr("the engine"), best.forfeit(), game.setup()));
        }
        return best.choice() == null
                ? List.of(noMove(game))
                : lines(best.choice(), game, outcome.cost().time(), style);
    }

    /** Returns the chosen move, followed by a tree search's statistics for it and for the next best moves. */
    private static List<String> lines(Choice choice, Game game, Duration took, TextStyle style) {
        Setup setup = game.setup();
        List<String> lines = new ArrayList<>(List.of(style.bold(plays(game, game.next(), choice.move()))));
        List<MoveStats> shown = choice.stats().stream().limit(MOVES_SHOWN).toList();
        int width = shown.stream()
                .map(each -> MoveText.point(each.move(), setup))
                .mapToInt(TerminalText::width)
                .max()
                .orElse(0);
        for (MoveStats each : shown) {
            lines.add("  " + TerminalText.padded(MoveText.point(each.move(), setup), width) + "  " + prospect(each));
        }
        if (choice.resigns()) {
            lines.add(tr("the game is clearly lost, so the player would resign"));
        }
        if (!shown.isEmpty()) {
            String seconds = Digits.rounded(took.toNanos() / 1e9);
            lines.add(style.faint(tr("{0} in {1} s", Plural.grouped(choice.iterations(), "iteration"), seconds)));
        }
        return lines;
    }

    private static String prospect(MoveStats moveStats) {
        return switch (moveStats.outlook()) {
            case WIN -> tr("wins with best play");
            case DRAW -> tr("draws with best play");
            case LOSS -> tr("loses with best play");
            case OPEN ->
                moveStats.visits() == 0
                        ? tr("was not searched")
                        : tr(
                                "scored {0}% in {1}",
                                String.format(ROOT, "%.0f", 100 * moveStats.mean()),
                                Plural.grouped(moveStats.visits(), "iteration"));
        };
    }

    /** Returns a sentence such as {@code no move is legal: over after 5 moves: black wins}. */
    public static String noMove(Game game) {
        return tr("no move is legal: {0}", GameText.standing(game));
    }

    /** Returns a sentence that says why the named player forfeits. */
    public static String forfeit(String player, Forfeit.Cause cause, Setup setup) {
        return printable(sentence(player, cause, setup));
    }

    private static String sentence(String player, Forfeit.Cause cause, Setup setup) {
        if (cause instanceof Forfeit.Crashed crashed) {
            String ended = crashed.status() == null
                    ? tr("{0} closed its output before it answered '{1}'", player, crashed.command())
                    : tr(
                            "{0} exited with status {1} before it answered '{2}'",
                            player, crashed.status(), crashed.command());
            return crashed.lastMessage().isEmpty()
                    ? ended
                    : tr("{0}; its last message was: {1}", ended, crashed.lastMessage());
        } else if (cause instanceof Forfeit.Silent silent) {
            String seconds = BigDecimal.valueOf(silent.waited().toMillis(), 3)
                    .stripTrailingZeros()
                    .toPlainString();
            return tr("{0} did not answer '{1}' within {2} s (--move-timeout)", player, silent.command(), seconds);
        } else if (cause instanceof Forfeit.Unasked unasked) {
            return tr("{0} answered '{1}' before it was asked", player, unasked.line());
        } else if (cause instanceof Forfeit.Rejected rejected) {
            return tr("{0} rejected '{1}': {2}", player, rejected.command(), rejected.answer());
        } else if (cause instanceof Forfeit.NoMove noMove) {
            return tr("{0} answered '{1}', which is not a move", player, noMove.answer());
        } else if (cause instanceof Forfeit.RefusedMove refused) {
            return tr("{0} broke the rules: {1}", player, RefusalText.brief(refused.refusal(), setup));
        }
        return tr("{0} resigned", player);
    }
}
