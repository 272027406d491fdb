package dolduk.cli;

import static dolduk.diagnostic.TerminalText.printable;

import dolduk.board.Move;
import dolduk.diagnostic.Ink;
import dolduk.diagnostic.Renderer;
import dolduk.game.Game;
import dolduk.game.Setup;
import dolduk.plan.Liveness.AtGet;
import dolduk.record.RecordException;
import dolduk.search.Control;
import dolduk.search.Lasso;
import dolduk.search.Start;
import dolduk.search.Stop;
import dolduk.search.TurnFailed;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a search has found, or why it has not, in words and boards. */
final class Findings {
    private static final int WIDTH = 80;
    private static final String GAP = "    ";
    /** Of a longer list of moves only the ends are shown. */
    private static final int MOST_MOVES = 120;
    /** A loop is drawn move by move if that takes no more points than this. */
    private static final int MOST_POINTS = 1000;

    private static final int MOST_BOARDS = 24;

    private Findings() {}

    /** As in {@code 1 state} and {@code 12,675 states}. */
    static String count(Number count, String noun) {
        String digits = String.format(Locale.ROOT, "%,d", count);
        return digits + " " + noun + (digits.equals("1") ? "" : "s");
    }

    static String faint(String text, Ink ink) {
        return ink.faint(printable(text));
    }

    /** The moves after a label, on as many lines as they need. */
    static List<String> moves(String label, List<Move> moves, Setup setup) {
        List<String> words = Verdicts.points(moves, setup);
        if (words.size() > MOST_MOVES) {
            List<String> middle = words.subList(MOST_MOVES / 2, words.size() - MOST_MOVES / 2);
            String gap = "… " + count(middle.size(), "move") + " (--json and --save have them) …";
            middle.clear();
            middle.add(gap);
        }
        List<String> lines = new ArrayList<>();
        StringBuilder line = new StringBuilder(label);
        for (String word : words.isEmpty() ? List.of("(none)") : words) {
            if (line.length() + word.length() >= WIDTH) {
                lines.add(line.toString());
                line = new StringBuilder(" ".repeat(label.length()));
            }
            line.append(' ').append(word);
        }
        lines.add(line.toString());
        return lines;
    }

    /** The board under a caption, with the move's point in brackets. */
    static List<String> board(String caption, Game game, @Nullable Move marked) {
        List<String> lines = new ArrayList<>(List.of(caption));
        lines.addAll(Verdicts.board(game, marked));
        return lines;
    }

    /** Boards of one size, as many to a row as fit, with a blank line before each row. */
    static List<String> sideBySide(List<List<String>> boards) {
        int width = boards.stream()
                .flatMap(List::stream)
                .mapToInt(String::length)
                .max()
                .orElse(0);
        int across = Math.max(1, (WIDTH + GAP.length()) / (width + GAP.length()));
        List<String> lines = new ArrayList<>();
        for (int first = 0; first < boards.size(); first += across) {
            lines.add("");
            for (int row = 0; row < boards.get(first).size(); row++) {
                StringBuilder line = new StringBuilder();
                for (List<String> board : boards.subList(first, Math.min(boards.size(), first + across))) {
                    line.append(board.get(row))
                            .append(" ".repeat(width - board.get(row).length()))
                            .append(GAP);
                }
                lines.add(line.toString().stripTrailing());
            }
        }
        return lines;
    }

    /** Prints an endless game, unless the answer is JSON, and saves it. */
    static int endless(Lasso lasso, Start start, boolean json, SaveFlag save, Streams streams) throws RecordException {
        Game game = start.then(lasso.prefix()).game();
        String summary = "an endless game: " + (game.moves() == 0 ? "" : "after " + count(game.moves(), "move") + ", ")
                + "a loop of " + count(lasso.loop().size(), "move") + " can be played for ever";
        if (!json) {
            streams.println(streams.outInk().red(summary));
            moves("prefix:", lasso.prefix(), start.setup()).forEach(streams::println);
            moves("loop:  ", lasso.loop(), start.setup()).forEach(streams::println);
            sideBySide(lap(game, lasso.loop())).forEach(streams::println);
        }
        save.write(start.then(lasso.unrolled(1)), start.program().name() + " allows " + summary + ".", streams);
        return Exit.NO;
    }

    private static List<List<String>> lap(Game game, List<Move> loop) {
        List<List<String>> boards = new ArrayList<>();
        boards.add(board(game.next() + " to move", game, null));
        if (loop.size() <= MOST_BOARDS && loop.size() * game.position().size().points() <= MOST_POINTS) {
            for (Move move : loop) {
                String caption = (game.moves() + 1) + ". " + game.next() + " " + Verdicts.point(move, game.setup());
                game.play(move);
                boards.add(board(caption, game, move));
            }
        }
        return boards;
    }

    static Json putLasso(Json json, @Nullable Lasso lasso, Setup setup) {
        return json.put("prefix", Verdicts.points(lasso == null ? List.of() : lasso.prefix(), setup))
                .put("loop", Verdicts.points(lasso == null ? List.of() : lasso.loop(), setup));
    }

    /** Adds {@code states}, {@code bytes} and {@code stopped}. */
    static Json putEffort(Json json, Control control, @Nullable Stop stop) {
        return json.put("states", control.done()).put("bytes", control.bytes()).put("stopped", name(stop));
    }

    /** As in {@code a state of go.rule is the board, the side to move, TAKER and PASSED}. */
    static String state(Start start) {
        List<AtGet> gets = start.liveness().gets();
        Set<String> parts = new LinkedHashSet<>(List.of("the board", "the side to move"));
        if (gets.size() > 1) {
            parts.add("the waiting get");
        }
        for (AtGet get : gets) {
            get.registers().forEach(kept -> parts.add(kept.register().name()));
            get.globals().forEach(global -> parts.add(global.name()));
            if (get.otherLatest()) {
                parts.add("the last move");
            }
        }
        if (gets.stream().anyMatch(AtGet::turn)) {
            parts.add(gets.stream().allMatch(AtGet::turn) ? "TURN, so no state ever comes back" : "TURN");
        }
        List<String> all = List.copyOf(parts);
        return "a state of " + start.program().name() + " is " + String.join(", ", all.subList(0, all.size() - 1))
                + " and " + all.get(all.size() - 1);
    }

    /** The value of the JSON field {@code stopped}. */
    static @Nullable String name(@Nullable Stop stop) {
        return stop == null
                ? null
                : switch (stop) {
                    case STATES -> "max-states";
                    case TIME -> "timeout";
                    case MEMORY -> "memory";
                    case INTERRUPT -> "interrupt";
                };
    }

    /** As in {@code stopped by --timeout after 12 games}. */
    static String stopped(Stop stop, String reached) {
        String cause = switch (stop) {
            case STATES -> "by --max-states";
            case TIME -> "by --timeout";
            case MEMORY -> "before memory ran out,";
            case INTERRUPT -> "by Ctrl-C";
        };
        return "stopped " + cause + " after " + reached;
    }

    /** Says how far a search got: on stdout, unless that has the JSON. */
    static int cutShort(Stop stop, String known, Control control, List<Start> starts, boolean json, Streams streams) {
        String line = stopped(stop, count(control.done(), "state")) + ": " + known;
        if (json) {
            streams.tell(line);
        } else {
            streams.println(streams.outInk().bold(line));
        }
        starts.stream().map(Findings::state).distinct().forEach(text -> streams.tell(faint(text, streams.errInk())));
        if (stop == Stop.MEMORY) {
            streams.tell("Java has " + (Runtime.getRuntime().maxMemory() >> 20) + " MB; " + Main.MORE_MEMORY);
        }
        return Exit.RUN_TIME;
    }

    /** Shows a run-time error with the game that meets it, and saves that game. */
    static int failed(TurnFailed failure, Start start, boolean json, SaveFlag save, Streams streams)
            throws RecordException {
        String summary = printable(
                failure.diagnostic().span() + ": " + failure.diagnostic().message());
        if (json) {
            Json answer = new Json().put("error", summary).put("game", Verdicts.points(failure.moves(), start.setup()));
            streams.println(answer.toString());
        }
        streams.tell(Renderer.render(failure.diagnostic(), streams.errInk()));
        moves("on the last move of:", failure.moves(), start.setup()).forEach(streams::tell);
        save.write(start.then(failure.moves()), "The last move fails: " + summary, streams);
        return Exit.RUN_TIME;
    }
}
