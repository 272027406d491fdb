package dolduk.app.report;

import static dolduk.diagnostic.TerminalText.printable;
import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Move;
import dolduk.diagnostic.Source;
import dolduk.diagnostic.Span;
import dolduk.diagnostic.TextStyle;
import dolduk.game.DifferenceKind;
import dolduk.game.Program;
import dolduk.game.Refusal;
import dolduk.game.Setup;
import dolduk.search.diff.Comparison;
import dolduk.search.diff.Comparison.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** This class shows where two programs first differ in one game, in words and boards. */
public final class DisagreementText {
    private final Comparison comparison;
    private final Setup setup;
    private final @Nullable Move last;

    public DisagreementText(Comparison comparison) {
        List<Move> moves = comparison.moves();
        this.comparison = comparison;
        this.setup = comparison.a().game().setup();
        this.last = moves.isEmpty() ? null : moves.get(moves.size() - 1);
    }

    /**
     * Returns a name such as {@code A (go.rule, KO=simple)}, with the options that the other program sets differently.
     */
    private static String name(String letter, Program program, Program other) {
        List<String> parts = new ArrayList<>(List.of(program.name()));
        program.options().forEach((option, value) -> {
            if (!other.options().getOrDefault(option, value).equals(value)) {
                parts.add(option + "=" + value);
            }
        });
        return printable(letter + " (" + String.join(", ", parts) + ")");
    }

    private String nameA() {
        return name("A", comparison.a().game().program(), comparison.b().game().program());
    }

    private String nameB() {
        return name("B", comparison.b().game().program(), comparison.a().game().program());
    }

    /** Names the move on which the programs differ, such as {@code move 4 (white A3)}. */
    public String place() {
        return last == null
                ? tr("the start")
                : MoveText.numbered(
                        comparison.moves().size(),
                        Objects.requireNonNull(last.colour()).worded(),
                        last,
                        setup);
    }

    /** Says how the programs differ, without naming the move or the board, so that games can be grouped by it. */
    public String reason() {
        Refusal byA = comparison.a().refusal();
        Refusal refusal = byA != null ? byA : comparison.b().refusal();
        if (refusal != null) {
            Span place = refusal.place();
            Program refuser =
                    (byA != null ? comparison.a() : comparison.b()).game().program();
            Source own = refuser.rules().checked().source();
            String name = byA != null ? nameA() : nameB();
            return printable(
                    place == null
                            ? tr("only {0} refuses: {1}", name, refusal.reason())
                            : tr("only {0} refuses, at {1}: {2}", name, place.lineSeenFrom(own), refusal.reason()));
        }
        DifferenceKind difference = comparison.difference();
        if (difference == DifferenceKind.END) {
            return tr("only {0} ends the game", comparison.a().game().isOver() ? nameA() : nameB());
        }
        return tr("they differ on {0}", subject());
    }

    private String subject() {
        return switch (Objects.requireNonNull(comparison.difference())) {
            case ACCEPTANCE -> tr("whether it is allowed");
            case BOARD -> tr("the board");
            case END -> tr("whether the game is over");
            case RESULT -> tr("the result");
            case NEXT_SIDE -> tr("who moves next");
            case OUTPUT -> tr("what they display");
        };
    }

    /** Returns the whole report: the move, the game that leads to it, the two boards, and each program's verdict. */
    public List<String> inFull(TextStyle style) {
        if (!comparison.a().game().program().takesMoves()) {
            return ofJudges(style);
        }
        List<String> lines = new ArrayList<>(List.of(style.red(tr("they differ at {0}, on {1}", place(), subject()))));
        if (last != null) {
            lines.addAll(TextLayout.game(tr("game:"), comparison.tried()));
        }
        lines.addAll(TextLayout.sideBySide(List.of(
                TextLayout.board(tr("under A"), comparison.a().game(), last),
                TextLayout.board(tr("under B"), comparison.b().game(), last))));
        lines.add("");
        lines.addAll(verdict(nameA(), comparison.a(), style));
        lines.addAll(verdict(nameB(), comparison.b(), style));
        return lines;
    }

    /** Returns the report for two programs that take no moves: the board they were given, and what each says of it. */
    private List<String> ofJudges(TextStyle style) {
        List<String> lines = new ArrayList<>(List.of(style.red(reason())));
        lines.addAll(FindText.board(setup, style));
        lines.add(style.bold(nameA()) + ": " + answer(comparison.a()));
        lines.add(style.bold(nameB()) + ": " + answer(comparison.b()));
        return lines;
    }

    private String answer(Side judge) {
        Refusal refusal = judge.refusal();
        if (refusal != null) {
            return RefusalText.brief(refusal, setup);
        }
        List<String> parts = new ArrayList<>(judge.game().output());
        judge.game()
                .result()
                .ifPresent(result ->
                        parts.add(GameText.result(result, judge.game().program().look()::name)));
        return parts.isEmpty() ? tr("displays nothing") : printable(String.join(" / ", parts));
    }

    /** Returns, on one line, what each of two programs that take no moves says of its board. */
    public String answers() {
        return "A: " + answer(comparison.a()) + "; B: " + answer(comparison.b());
    }

    private List<String> verdict(String name, Side side, TextStyle style) {
        Refusal refusal = side.refusal();
        List<String> lines = new ArrayList<>(
                refusal != null
                        ? RefusalText.inFull(refusal, setup, style)
                        : List.of(
                                last == null
                                        ? GameText.standing(side.game())
                                        : tr("accepted; {0}", GameText.standing(side.game()))));
        lines.set(0, style.bold(name) + ": " + lines.get(0));
        return lines;
    }

    /** Returns the move and the reason in one sentence, as a comment for the saved game. */
    public String summary() {
        return tr("At {0}, {1}", place(), reason());
    }
}
