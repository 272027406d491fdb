package dolduk.game;

import dolduk.Internal;
import dolduk.lang.ir.Option;
import dolduk.lang.ir.Type;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Holds an option value that lets a whole record be played, when the program's current options end the game before the
 * record's last move.
 */
@Internal
public record Resumption(String option, String value) {
    /** The number of values tried is limited, because each try replays the whole record. */
    private static final int MOST_TRIES = 16;

    /** Returns an option value that lets a replay finish after it stopped with moves left, or null if none is found. Options are tried in the order they are declared. */
    public static @Nullable Resumption find(Replay replay) {
        Game game = replay.game();
        Program program = game.program();
        Optional<Resumption> found = program.rules().checked().symbols().options().stream()
                .flatMap(option -> others(option, program.options().getOrDefault(option.name(), "")).stream()
                        .map(value -> new Resumption(option.name(), value)))
                .limit(MOST_TRIES)
                .filter(tried -> playsAll(
                        new Replay(program.with(tried.option, tried.value), game.setup(), replay.entries()).finish()))
                .findFirst();
        return found.orElse(null);
    }

    private static boolean playsAll(Replay replay) {
        return replay.error() == null && replay.refusal() == null && replay.movesLeft() == 0;
    }

    /**
     * Returns the values to try for an option: its other choices, the opposite boolean, or the next few numbers and
     * then 0, which often means "no limit".
     */
    private static List<String> others(Option option, String current) {
        List<String> values = option.choices();
        if (values.isEmpty() && option.type() == Type.TRUTH) {
            values = List.of("true", "false");
        } else if (values.isEmpty() && option.type() == Type.NUMBER) {
            long number = Long.parseLong(current);
            values = LongStream.of(number + 1, number + 2, number + 3, 0)
                    .mapToObj(String::valueOf)
                    .toList();
        }
        return values.stream().filter(value -> !value.equals(current)).toList();
    }
}
