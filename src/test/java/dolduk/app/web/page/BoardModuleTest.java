package dolduk.app.web.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.game.Game;
import dolduk.game.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests the board module alone on a page, used as an interactive page would use it. */
class BoardModuleTest extends InBrowser {
    private static final String PLACING = "\nL:\nget r(a, b)\nmove p to r(a, b)\nchange (q, p)\ngoto L";

    private static final Path SHARED = Path.of("src/main/js/shared");
    private static final String PAGE = """
            <!DOCTYPE html><meta charset="utf-8"><style>%s</style>
            <svg id="board" height="600"></svg><button id="after">after</button>
            <script id="data" type="application/json">%s</script>""";

    /** A page in a file may not import other files, so the modules reach it as blobs, through an import map. */
    private static final String IMPORT_BOARD = """
            (async () => {
              const address = text => URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
              const imports = Object.fromEntries(Object.entries(%s).map(([name, text]) => [name, address(text)]));
              const map = { type: "importmap", textContent: JSON.stringify({ imports }) };
              document.head.append(Object.assign(document.createElement("script"), map));
              window.Board = (await import("board.js")).Board;
            })()""";

    private void show(Game game, Move last) throws IOException {
        Map<String, Object> data = Map.of(
                "shape", BoardShape.of(game.program(), game.setup()), "scene", BoardScene.of(game.engine(), last));
        String page = PAGE.formatted(
                Files.readString(SHARED.resolve("look.css")) + Files.readString(SHARED.resolve("board/board.css")),
                new Gson().toJson(data));
        browser.open(file("board.html", page).toUri().toString());
        browser.evaluate(IMPORT_BOARD.formatted(new Gson().toJson(modules())));
        browser.evaluate("""
                var { shape, scene } = JSON.parse(document.getElementById("data").textContent);
                var picked = [];
                var drawn = new Board(document.getElementById("board"), shape, {
                  onPick: (point) => picked.push(drawn.name(point)),
                });
                drawn.show(scene);""");
    }

    /** Returns each shared script by its file name, with its imports reduced to file names too. */
    private static Map<String, String> modules() throws IOException {
        Map<String, String> modules = new HashMap<>();
        try (Stream<Path> files = Files.walk(SHARED)) {
            for (Path file :
                    files.filter(each -> each.toString().endsWith(".js")).toList()) {
                modules.put(
                        file.getFileName().toString(), Files.readString(file).replaceAll("from \"[^\"]*/", "from \""));
            }
        }
        // Maven unpacks the figures' package under target, and npm installs it at the top.
        Path figures = Path.of("node_modules/@fortawesome/free-solid-svg-icons/index.mjs");
        modules.put(
                "free-solid-svg-icons",
                Files.readString(
                        Files.exists(figures) ? figures : Path.of("target").resolve(figures)));
        return modules;
    }

    private String picked() throws IOException {
        return browser.evaluate("picked.join(' ')").getAsString();
    }

    /** The neighbours are those of the language's manual, and on the screen they must be the nearest points. */
    @ParameterizedTest
    @CsvSource({
        "5 by 5, 25, C3, C4 B3 D3 C2",
        "5 by 5 hex, 25, C3, C4 D4 B3 D3 B2 C2",
        "hexagon 3, 19, C5, D5 B4 C4",
        "triangle 4, 10, A1, A2 B2"
    })
    void neighboursAreDrawnNextToEachOther(String board, int count, String point, String neighbours)
            throws IOException {
        show(Program.parse("a.rule", "board " + board + PLACING).start(), null);
        assertThat(points("target")).hasSize(count);
        String near = """
                ((a, b) => Math.round(Math.hypot(a.x - b.x, a.y - b.y) / a.width * 20) === 20 ? e.dataset.point : "")(
                  e.getBBox(), document.querySelector(".target[data-point=%s]").getBBox())""";
        assertThat(browser.each(".target", near.formatted(point)).stream().filter(name -> !name.isEmpty()))
                .containsExactly(neighbours.split(" ", -1));
        browser.click(".target[data-point=" + point + "]");
        assertThat(picked()).isEqualTo(point);
    }

    @Test
    void arrowKeysFollowTheLinesAndTheBoardIsOneTabStop() throws IOException {
        show(Program.load("morris").start(), null);
        assertThat(points("target")).hasSize(24);
        browser.click(".target[data-point=A7]");
        List<String> visited = new ArrayList<>();
        for (String key : List.of("ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft", "ArrowDown")) {
            browser.press(key);
            visited.addAll(browser.each(":focus", "e.dataset.point"));
        }
        assertThat(visited).containsExactly("A7", "D7", "D6", "B6", "B4");
        browser.press("Enter");
        assertThat(picked()).isEqualTo("A7 B4");
        browser.press("Tab");
        assertThat(browser.each(":focus", "e.id")).containsExactly("after");
    }

    @Test
    void aTorusRepeatsEachEdgeBeyondTheOther() throws IOException {
        Game game = Program.parse("a.rule", "board 4 by 4 torus" + PLACING).start();
        game.play(Move.at(new Point(1, 1)));
        Move last = Move.at(new Point(2, 2)).by(Colour.WHITE);
        game.play(last);
        show(game, last);
        assertThat(browser.each("circle.echo", "e.getAttribute('cx') + ',' + e.getAttribute('cy')"))
                .containsExactlyInAnyOrder("4,0", "0,4", "4,4");
        assertThat(points("latest")).containsExactly("B3");
        browser.click("circle.echo");
        assertThat(picked()).isEqualTo("A4");
    }

    @Test
    void labelsHeatAndChoicesAreDrawnAndSpoken() throws IOException {
        show(Program.load("tictactoe").start(), null);
        browser.evaluate("drawn.show({ black: [0], white: [], choices: [1], labels: { 4: '<b>' }, heat: { 4: 0.5 } })");
        assertThat(browser.text(".label[data-point=B2]")).isEqualTo("<b>");
        assertThat(browser.each(".heat[data-point=B2]", "getComputedStyle(e).opacity"))
                .containsExactly("0.5");
        assertThat(points("choice")).containsExactly("B3");
        assertThat(browser.each(".target", "e.ariaLabel"))
                .startsWith("A3, black", "B3, empty, can be played", "C3, empty");
    }

    @Test
    void aClickAnywhereInAColumnOfSlotsPicksItsLowestEmptySlot() throws IOException {
        Game game = Program.load("connect-four").start();
        game.play(Move.at(new Point(6, 4)));
        show(game, null);
        for (String point : List.of("D6", "D1", "A3")) {
            browser.click(".target[data-point=" + point + "]");
        }
        assertThat(browser.evaluate("picked.join()").getAsString()).isEqualTo("D2,D2,A1");
    }

    @Test
    void theFarSidesWedgesAreTurnedAndFlippingTurnsTheOthers() throws IOException {
        show(Program.load("minishogi").start(), null);
        String turned = "[transform^=rotate] .wooden";
        assertThat(browser.each(turned, "e.classList[0]")).hasSize(6).containsOnly("white");
        browser.evaluate("new Board(document.getElementById('board'), { ...shape, flipped: true }).show(scene)");
        assertThat(browser.each(turned, "e.classList[0]")).hasSize(6).containsOnly("black");
    }

    @ParameterizedTest
    @CsvSource({
        "go, lines",
        "gomoku, lines",
        "nogo, lines",
        "morris, lines",
        "othello, cells",
        "tictactoe, cells",
        "janggi, lines",
        "minishogi, cells",
        "hex, cells",
        "amazons, chequered",
        "draughts, chequered"
    })
    void eachGameIsDrawnAsItsPlayersKnowIt(String name, String style) throws IOException {
        show(Program.load(name).start(), null);
        boolean inCells = !browser.each(".cells", "e.tagName").isEmpty();
        boolean chequered = browser.each(".dark-cells", "e.getBBox().width > 0").contains("true");
        assertThat(chequered ? "chequered" : inCells ? "cells" : "lines").isEqualTo(style);
    }
}
