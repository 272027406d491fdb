package dolduk.app.web.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Tries each way in which a visitor to the playground could lose work, or be told something false. */
class KeepingWorkTest extends InPlayground {
    /** The links and the storage in this folder were written by that release's playground. */
    private static final Path RELEASED = Path.of("src/test/resources/releases/2ae5cc1/saved");

    private static final String FOUR_MOVES = "C3 G7 C7 G3";

    private void slideTo(int move) throws IOException {
        click("#move-list li:nth-child(" + move + ") button");
    }

    private void typeAtTheEndOfTheFirstLine(String text) throws IOException {
        browser.click(".cm-line");
        browser.press("End");
        browser.type(text);
    }

    @Test
    void aGameThatIsReplacedCanBeBroughtBack() throws IOException {
        firstVisitWithAFriend(plain);
        play(FOUR_MOVES);
        click("#new-game");
        assertThat(points("black")).isEmpty();
        click("#bring-back");
        assertThat(counterAndMove()).isEqualTo("4 of 4 played: G3");
        set("#board-size", "5");
        play("A1");
        visit(plain);
        set("#earlier", "0");
        assertThat(points("target")).hasSize(81);
        assertThat(points("white")).containsExactlyInAnyOrder("G7", "G3");
        set("#earlier", "0");
        assertThat(points("target")).hasSize(25);
        assertThat(points("black")).containsExactly("A1");
    }

    @Test
    void aStrayMoveInAnEarlierPositionDoesNotCostTheGame() throws IOException {
        firstVisitWithAFriend(plain);
        play(FOUR_MOVES);
        slideTo(1);
        play("E5");
        assertThat(counterAndMove()).isEqualTo("2 of 2 played: E5");
        click("#bring-back");
        assertThat(counterAndMove()).isEqualTo("4 of 4 played: G3");
    }

    @Test
    void laterMovesOutlastAChangeOfPlayerOrOption() throws IOException {
        firstVisitWithAFriend(plain);
        play("C3");
        click("#words button");
        play("C7 G3");
        set("[name=PASSES]", "1");
        set("[name=PASSES]", "2");
        assertThat(counterAndMove()).isEqualTo("4 of 4 played: G3");
        slideTo(1);
        set("#white-player", "random");
        assertThat(browser.text("#detail")).isEqualTo("The computer is paused.");
        play("E5");
        assertThat(browser.text("#problems")).isEqualTo("It is the computer's turn.");
        assertThat(counterAndMove()).isEqualTo("1 of 4 played: C3");
    }

    @Test
    void theComputerKeepsItsColourAndNoButtonMoves() throws IOException {
        browser.resize(390, 720);
        firstVisit(plain);
        set("#white-player", "mcts:4s");
        String places = "(b => [b.x, b.y + scrollY, b.width])(e.getBoundingClientRect())";
        browser.evaluate("scrollTo(0, 0)");
        var before = browser.each(".buttons button, [role=tab]", places);
        play("E5");
        awaitText("#detail", "thinking");
        assertThat(browser.each(".buttons button, [role=tab]", places)).isEqualTo(before);
        browser.click("#stop");
        assertThat(browser.text("#detail")).isEqualTo("The computer is paused.");
        browser.click("#move");
        browser.type("A1");
        browser.press("Enter");
        awaitText("#problems", "It is the computer's turn.");
        assertThat(browser.each(".buttons button, [role=tab]", places)).isEqualTo(before);
        set("#white-player", "random");
        awaitText("#counter", "2 of 2 played");
        click("#undo");
        awaitText("#counter", "0 of 2 played");
        click("#redo");
        awaitText("#counter", "2 of 2 played");
    }

    @Test
    void savingAnAnnotatedRecordSaysFirstWhatIsLeftOut() throws IOException {
        firstVisit(plain);
        openFiles(file("lesson.sgf", "(;SZ[9]PB[Kim];B[cc]C[Good](;W[gg])(;W[ee]))"));
        awaitText("#counter", "2 of 2 played");
        browser.evaluate("window.confirm = text => !(window.asked = text), true");
        click("#save-game");
        assertThat(browser.evaluate("asked").getAsString()).contains("comments", "variations", "lesson.sgf");
        paste("(;SZ[9];B[cc](;W[gg];B[gc])(;W[ee]))");
        awaitText("#counter", "3 of 3 played");
        click("#save-game");
        assertThat(browser.evaluate("asked").getAsString()).contains("variations", "pasted text");
    }

    @Test
    void pastedMovesKeepTheKomiAndARecordBringsItsOwn() throws IOException {
        firstVisit(plain);
        set("#komi", "6.5");
        paste("A1 B2");
        awaitText("#counter", "2 of 2 played");
        assertThat(value("#komi")).isEqualTo("6.5");
        paste("(;SZ[9]KM[0];B[cc])");
        awaitText("#counter", "1 of 1 played");
        assertThat(value("#komi")).isEqualTo("0");
    }

    @Test
    void aProofSaysWhenItIsAboutAnotherPosition() throws IOException {
        firstVisit(plain);
        chooseWithAFriend("tictactoe");
        click("#tab-ask");
        browser.click("#solve");
        browser.await("!document.getElementById('show-finding').hidden");
        assertThat(browser.text("#outdated")).isEmpty();
        play("A1");
        assertThat(browser.text("#outdated")).contains("tictactoe.rule", "move 0");
        click("#undo");
        assertThat(browser.text("#outdated")).isEmpty();
        typeAtTheEndOfTheFirstLine("!");
        awaitText("#outdated", "not about the game on the board");
    }

    @Test
    void aBrokenProgramKeepsItsGameAndItsBoard() throws IOException {
        firstVisitWithAFriend(plain);
        play("C3");
        typeAtTheEndOfTheFirstLine("\ngoto LATER");
        awaitText("#detail", "Your game is kept");
        assertThat(browser.text("#counter")).isEmpty();
        click("#save-game");
        assertThat(browser.text("#problems")).contains("can be saved once the program runs", "LATER");
        click("#tab-ask");
        browser.click("#solve");
        awaitText("#finding", "LATER");
        String broken = value("#picker");
        set("#picker", "game.tictactoe");
        set("#picker", broken);
        browser.click(".cm-line:nth-child(2)");
        browser.press("Home");
        browser.type("# ");
        awaitText("#counter", "1 of 1 played");
        settle();
        assertThat(points("target")).hasSize(81);
    }

    @Test
    void theWarningStaysWhileAnyWorkIsUnsaved() throws IOException {
        firstVisit(plain);
        browser.evaluate("""
                window.setItem = Storage.prototype.setItem;
                Storage.prototype.setItem = function (key, text) {
                  if (key.includes('.own.')) throw new DOMException('full', 'QuotaExceededError');
                  setItem.call(this, key, text);
                };
                true""");
        typeAtTheEndOfTheFirstLine("!");
        chooseWithAFriend("tictactoe");
        assertThat(browser.text("#unsaved")).isNotEmpty();
        browser.evaluate("Storage.prototype.setItem = setItem, true");
        play("A1");
        assertThat(browser.text("#unsaved")).isEmpty();
        visit(plain);
        assertThat(browser.text("#picker option[value^=own]")).startsWith("go");
    }

    @Test
    void aNewProgramIsRenamedAndToldApartInTheList() throws IOException {
        firstVisit(plain);
        click("#new-program");
        play("A1");
        click("#new-program");
        assertThat(browser.text("#checked")).isEqualTo("No problems");
        browser.evaluate("document.getElementById('picker').focus()");
        assertThat(browser.text("#picker option[value^=own]")).contains("my-game (2) · 0 moves", "my-game · 1 move");
        browser.click("#rename");
        browser.type("네 줄");
        browser.press("Enter");
        settle();
        visit(plain);
        assertThat(browser.text("#picker option[value^=own]"))
                .contains("네 줄 · 0 moves", "my-game · 1 move")
                .hasLineCount(2);
    }

    @Test
    void aPastedProgramOrLinkOpensAndNoAdviceNamesAFlag() throws IOException {
        firstVisitWithAFriend(plain);
        play("C3");
        String link = link();
        paste("# Mine\nuse tictactoe\nboard 4 by 4\n");
        browser.await("document.querySelectorAll('#board .target').length === 16");
        paste(link + "\n");
        awaitText("#counter", "1 of 1 played");
        paste("neither one thing nor another");
        awaitText("#problems", "a list of moves");
        assertThat(browser.text("#problems")).doesNotContain("--");
    }

    @Test
    void theWorkThatTheLastReleaseStoredOpens() throws IOException {
        firstVisit(plain);
        browser.open(file("blank.html", "<!doctype html>").toUri().toString());
        browser.evaluate("localStorage.clear(), sessionStorage.clear(), Object.assign(localStorage, %s), true"
                .formatted(Files.readString(RELEASED.resolve("playground-storage.json"))));
        visit(plain);
        assertThat(browser.text(".cm-line:nth-child(3)")).isEqualTo("# mine");
        assertThat(counterAndMove()).isEqualTo("1 of 2 played: B2");
        assertThat(value("#white-player")).isEqualTo("person");
        assertReleasedGames(game -> set("#picker", "game." + game));
    }

    @Test
    void theLinksThatTheLastReleaseMadeOpen() throws IOException {
        firstVisit(plain);
        JsonObject links = JsonParser.parseString(Files.readString(RELEASED.resolve("playground-links.json")))
                .getAsJsonObject();
        assertReleasedGames(game -> visit(plain + "#" + links.get(game).getAsString()));
    }

    private interface Opening {
        void open(String game) throws IOException;
    }

    private void assertReleasedGames(Opening opening) throws IOException {
        opening.open("go");
        assertThat(browser.text("#score")).endsWith("White wins by 5.5.");
        assertThat(value("[name=KO]")).isEqualTo("positional");
        opening.open("othello");
        assertThat(points("black")).containsExactlyInAnyOrder("C3", "D4", "E4", "E5", "F5");
        assertThat(points("white")).containsExactlyInAnyOrder("D5", "D6");
        opening.open("draughts");
        assertThat(points("black")).contains("E5").doesNotContain("F6").hasSize(12);
        // The columns may be lettered otherwise by now, so the stones are found by where they are drawn.
        opening.open("gomoku");
        assertThat(browser.each("#board :is(.black, .white)", "e.getAttribute('cx') + ',' + e.getAttribute('cy')"))
                .containsExactly("9,5", "7,7", "8,6");
    }
}
