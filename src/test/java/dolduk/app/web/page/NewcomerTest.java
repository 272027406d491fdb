package dolduk.app.web.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

/** Tests that the playground explains its refusals and endings to somebody who does not know the game. */
class NewcomerTest extends InPlayground {
    @Test
    void aGameThatIsLoadingIsNotCalledBroken() throws IOException {
        firstVisit(plain);
        String headline = "document.getElementById('headline').textContent";
        browser.evaluate("window.seen = [], new MutationObserver(() => seen.push(" + headline
                + ")).observe(document.getElementById('headline'), { childList: true }), true");
        set("#picker", "game.chess");
        assertThat(browser.each("#headline", "seen.join()").get(0))
                .contains("Loading")
                .doesNotContain("cannot");
        openProgram("broken.rule", "goto NOWHERE\n");
        awaitText("#headline", "The game cannot run");
    }

    /** Each side has a wall with two eyes behind it, and one stone in the other's largest eye. */
    @Test
    void theComputerMarksTheDeadStonesAndThePlayersMayPlayOn() throws IOException {
        firstVisitWithAFriend(plain);
        set("#board-size", "7");
        play("C1 D1 C2 D2 C3 D3 C4 D4 C5 D5 C6 D6 C7 D7 B3 E3 A3 F3 B6 G3 A6 E6 B7 F6 B2 G6 G5 A5");
        click("#words button");
        click("#words button");
        assertThat(points("dead")).containsExactlyInAnyOrder("G5", "A5");
        assertThat(browser.text("#score")).startsWith("Black has 21. White has 28, and a komi of 7.5.");
        assertThat(browser.text("#marking")).startsWith("Faded stones are dead");
        click("#keep-playing");
        assertThat(browser.text("#headline, #counter")).isEqualTo("Black to move\n28 of 30 played");
        play("A4");
        assertThat(points("dead")).isEmpty();
        assertThat(browser.text("#sides")).contains("Komi 7.5");
    }

    @Test
    void anEarlyPassIsAnsweredWithAnOfferToPlayOn() throws IOException {
        firstVisitWithAFriend(plain);
        play("C3 G7");
        click("#words button");
        click("#words button");
        set("#white-player", "random");
        assertThat(browser.text("#headline")).isEqualTo("White passed too");
        assertThat(browser.text("#marking")).startsWith("Open areas count for nobody");
        click("#keep-playing");
        assertThat(browser.text("#headline, #counter")).isEqualTo("Black (you) to move\n2 of 4 played");
    }

    /** In this shortest game of Othello, Black has all 13 discs. */
    @Test
    void theFinalScoresAddUpToTheResult() throws IOException {
        firstVisit(plain);
        chooseWithAFriend("othello");
        play("E6 F4 E3 F6 G5 D6 E7 F5");
        assertThat(browser.text("#notes")).isEmpty();
        play("C5");
        assertThat(browser.text("#score, #notes"))
                .isEqualTo("Black has 64. White has 0.\nThe winner also gets the empty squares.");
    }

    @Test
    void aRefusedMoveAndARemovalHaveNoArrow() throws IOException {
        firstVisit(plain);
        chooseWithAFriend("chess");
        play("E2 E5");
        assertThat(points("cross")).containsExactly("E5");
        assertThat(points("tried")).containsExactly("E2");
        assertThat(browser.each("#board :is(.step, .ghost, .visited)", "e.tagName"))
                .isEmpty();
        chooseWithAFriend("morris");
        play("A1 B2 A4 D2 A7");
        assertThat(browser.text("#detail")).startsWith("A mill!");
        play("B2");
        assertThat(points("taken")).containsExactly("B2");
        assertThat(browser.each("#board .step", "e.tagName")).isEmpty();
    }

    @Test
    void aPlayerMayResignAfterAnUndoAndChessMovesAreNumberedInPairs() throws IOException {
        firstVisit(plain);
        chooseWithAFriend("chess");
        play("E2 E4 E7 E5 G1 F3 B8 C6");
        assertThat(browser.each("#move-list button", "e.textContent")).containsExactly("1.e4", "e5", "2.Nf3", "Nc6");
        click("#undo");
        click("#resign");
        visit(plain);
        assertThat(browser.text("#headline, #counter")).isEqualTo("White won by resignation.\n3 of 3 played");
    }
}
