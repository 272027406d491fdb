package dolduk.app.cli.run;

import static dolduk.diagnostic.text.Messages.tr;
import static dolduk.diagnostic.text.Messages.trc;

import dolduk.app.cli.output.GameOutcome.Status;
import dolduk.diagnostic.Plural;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** A summary counts the outcomes of a batch's games under one combination of option values. */
final class Summary {
    private final Map<Status, Long> statuses = new EnumMap<>(Status.class);
    private long games;
    private long differences;

    void add(GameReport report) {
        games++;
        statuses.merge(report.status(), 1L, Long::sum);
        differences += report.differs() ? 1 : 0;
    }

    /** Counts the games by status, as in {@code 12 games: 9 open, 2 refused, 1 error}. */
    String line(OptionRow row, boolean compared) {
        List<String> parts = new ArrayList<>();
        statuses.forEach((status, count) -> parts.add(counted(status, count)));
        String summary = row.labelled(Plural.of(games, "game")) + ": " + String.join(", ", parts);
        if (!compared) {
            return summary;
        }
        long matches = games - differences - statuses.getOrDefault(Status.ERROR, 0L);
        return summary + "; "
                + (differences == 0
                        ? tr("{0} as expected", matches)
                        : tr("{0} as expected, {1} not", matches, differences));
    }

    private static String counted(Status status, long games) {
        return switch (status) {
            case OPEN -> tr("{0} open", games);
            case OVER -> tr("{0} over", games);
            case REFUSED -> trc("games", "{0} refused", games);
            case ERROR -> Plural.of(games, "error");
        };
    }
}
