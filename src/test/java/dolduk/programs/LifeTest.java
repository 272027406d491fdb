package dolduk.programs;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dolduk.Shared;
import dolduk.board.Move;
import dolduk.game.Game;
import dolduk.game.Program;
import dolduk.game.Setup;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Tests the library for unconditional life, and the taxes on sekis and groups, against KataGo's published values. */
class LifeTest {
    private static final Program MARKING = Program.parse("marking", """
            use life
            option SUICIDE = false
            move ALIVE_AREA(ALL(black), SUICIDE) to OF_BLACK
            move ALIVE_AREA(ALL(white), SUICIDE) to OF_WHITE
            move r to ALL(black) & ALL(white)
            move black to OF_BLACK
            move white to OF_WHITE
            """);

    private static List<String> aliveArea(List<String> board, boolean suicide) {
        return MARKING.with("SUICIDE", "" + suicide)
                .start(Setup.of(Plays.position(board)))
                .position()
                .rows();
    }

    @Test
    void twoEyesLiveAndOneDoesNot() {
        assertThat(aliveArea(List.of(".X.X.O.", "XXXX.OO", ".......", "......."), false))
                .containsExactly("XXXX...", "XXXX...", ".......", ".......");
    }

    @Test
    void aChainThatLeansOnADeadOneIsNotAlive() {
        assertThat(aliveArea(List.of(".X.X...", "XX.....", ".......", "......."), false))
                .allMatch("......."::equals);
    }

    @Test
    void passAliveAreas() throws IOException {
        assertThat(cases("pass-alive.json")).hasSize(9).allSatisfy(each -> {
            assertThat(aliveArea(rows(each, "board"), false)).isEqualTo(rows(each, "pass_alive_area_suicide_0"));
            assertThat(aliveArea(rows(each, "board"), true)).isEqualTo(rows(each, "pass_alive_area_suicide_1"));
        });
    }

    @Test
    void taxedScores() throws IOException {
        Program plain = Program.load("go");
        Program taxed = Program.load("examples/group-tax.rule");
        assertThat(cases("tax-scoring.json")).hasSize(12).allSatisfy(each -> {
            String tax = each.get("tax").getAsString();
            Game game = (tax.equals("none") ? plain : taxed.with("TAX", tax))
                    .with("SCORING", each.get("scoring").getAsString())
                    .start(Setup.of(Plays.position(rows(each, "board")))
                            .withKomi(each.get("komi").getAsDouble()));
            game.play(Move.PASS);
            game.play(Move.PASS);
            double lead = each.get("white_minus_black").getAsDouble();
            assertThat(game.result().orElseThrow()).hasToString((lead > 0 ? "W+" : "B+") + Math.abs(lead));
        });
    }

    private static List<JsonObject> cases(String file) throws IOException {
        return JsonParser.parseString(Files.readString(Shared.path("corpus/go-life/" + file)))
                .getAsJsonArray()
                .asList()
                .stream()
                .map(JsonElement::getAsJsonObject)
                .toList();
    }

    private static List<String> rows(JsonObject fields, String name) {
        return fields.getAsJsonArray(name).asList().stream()
                .map(JsonElement::getAsString)
                .toList();
    }
}
