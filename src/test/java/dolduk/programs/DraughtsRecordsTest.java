package dolduk.programs;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dolduk.Shared;
import dolduk.app.cli.Cli;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Replays other people's games of draughts, and inputs from reports of faults in draughts, Morris and Connect Four. */
class DraughtsRecordsTest {
    private static List<String> statuses(List<JsonObject> games) {
        return games.stream().map(game -> game.get("status").getAsString()).toList();
    }

    @ParameterizedTest
    @CsvSource({"DUTCH96H.pdn, 13", "wk2003.pdn, 23"})
    void internationalGamesReplay(String file, int games) {
        Path path = Shared.path("corpus/draughts-other/" + file);
        assertThat(statuses(Cli.dolduk("run", "draughts", path, "--json").jsonLines()))
                .hasSize(games)
                .containsOnly("open");
    }

    /** These games have no {@code GameType}. They were played in Prague, and no man in them jumps backward. */
    @Test
    void czechGamesReplayUnderAMixOfTheOptions() {
        Path path = Shared.path("corpus/draughts-other/mrcd2006.pdn");
        assertThat(statuses(Cli.dolduk(
                                "run",
                                "draughts",
                                path,
                                "--json",
                                "--set",
                                "RULES=russian",
                                "--set",
                                "BACKWARD=false",
                                "--set",
                                "CROWN_AT_ONCE=false")
                        .jsonLines()))
                .hasSize(44)
                .doesNotContain("refused", "error");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            run   | draughts     | pdn-other-rules.pdn     | a jump must take the most
            solve | draughts     | pdn-flying-king.pdn     | white wins
            run   | morris       | morris-opening.txt      | does not give HAND
            run   | morris       | morris-tags.pgn         | after 8 moves
            solve | connect-four | c4-columns.txt          | (B+)
            run   | connect-four | c4-columns-usual.txt    | (B+)
            run   | go           | janggi.gib              | Janggi
            """)
    void reportedInputsGetTheRightAnswer(String command, String program, String file, String answer) {
        Cli.Result result = Cli.dolduk(command, program, Shared.path("cases/inputs/" + file));
        assertThat(result.out() + result.err()).contains(answer);
    }

    @Test
    void aReportedRepetitionCanBeClaimed() {
        assertThat(Cli.dolduk(
                                "run",
                                "draughts",
                                Shared.path("cases/inputs/draughts-repetition.pdn"),
                                "--moves",
                                "draw",
                                "--json")
                        .json()
                        .get("result")
                        .getAsString())
                .isEqualTo("0");
    }
}
