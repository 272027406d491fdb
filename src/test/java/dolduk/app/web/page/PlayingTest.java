package dolduk.app.web.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Tests the playground as somebody uses it who has come to play. */
class PlayingTest extends InPlayground {
    private static String target(String point) {
        return "#board .target[data-point=" + point + "]";
    }

    private double top(String point) throws IOException {
        return browser.middleOf(target(point))[1];
    }

    @Test
    void theComputerAnswersTheFirstClickAndThePersonMayResign() throws IOException {
        firstVisit(plain);
        assertThat(browser.each("#board .choice", "e.checkVisibility()")).containsOnly("false");
        play("E5");
        awaitText("#counter", "2 of 2 played");
        click("#resign");
        visit(plain);
        assertThat(browser.text("#headline, #detail")).isEqualTo("White won by resignation.\nThe computer has won.");
        play("A1");
        assertThat(browser.text("#counter")).startsWith("2 of 2 played");
        click("#undo");
        assertThat(browser.text("#headline")).isEqualTo("Black (you) to move");
        assertThat(browser.text("#counter")).startsWith("2 of 2 played");
    }

    /** With this komi, White could not win even with the whole board. */
    @Test
    void theComputerResignsALostGameAndUndoGoesBackToThePerson() throws IOException {
        firstVisitWithAFriend(plain);
        set("#board-size", "5");
        set("#komi", "-30");
        play("C1 A1 C2 A3 C3 A5 C4 E1 C5");
        set("#white-player", "mcts:0.2s");
        awaitText("#announcement", "Black won by resignation.");
        click("#undo");
        awaitText("#counter", "8 of 9 played");
        assertThat(browser.text("#headline")).isEqualTo("Black (you) to move");
    }

    @Test
    void aFingerDragsAPieceAndTheHalfMadeMoveIsShown() throws IOException {
        browser.resize(390, 720);
        firstVisit(plain);
        chooseWithAFriend("amazons");
        browser.swipe(target("D1"), target("D7"));
        browser.await("document.querySelector('#board .white[data-point=D7]')");
        assertThat(points("white")).doesNotContain("D1");
        assertThat(browser.text("#counter")).isEqualTo("0 of 0 played");
        assertThat(browser.text("#detail")).isNotEmpty();
        play("E9");
        assertThat(browser.text("#refusal")).isEqualTo("Not like that: shoot an arrow");
        play("G7");
        assertThat(browser.text("#counter")).startsWith("1 of 1 played");
        assertThat(browser.text("#refusal")).isEmpty();
    }

    @Test
    void theGalleryOpensAGameInWhichAnySlotOfAColumnTakesTheClick() throws IOException {
        firstVisit(plain);
        browser.click("#language");
        click("#show-gallery");
        assertThat(browser.each("#exhibits button", "/[가-힣]/.test(e.lastChild.textContent)"))
                .containsOnly("true");
        click("#exhibits [data-game=connect-four]");
        play("D6");
        assertThat(points("black")).containsExactly("D1");
        awaitText("#counter", "2수 중 2수");
    }

    @Test
    void aPinnedPieceIsExplainedAndMateIsAnnounced() throws IOException {
        firstVisit(plain);
        chooseWithAFriend("chess");
        assertThat(browser.each("#board .choice", "e.checkVisibility()")).containsOnly("false");
        play("E2 E4 E7 E5 D1 H5 B8 C6 F1 C4 F7");
        assertThat(browser.text("#refusal")).isEqualTo("The piece on F7 cannot move now.");
        play("F6");
        assertThat(browser.text("#refusal")).isEqualTo("Not allowed: the king would be in check");
        play("G8 F6 H5 F7");
        assertThat(browser.text("#announcement")).isEqualTo("Checkmate. White wins.");
        assertThat(counterAndMove()).isEqualTo("7 of 7 played: Qxf7#");
        assertThat(points("check")).containsExactly("E8");
    }

    @Test
    void aCapturedPieceIsDroppedFromTheHand() throws IOException {
        firstVisit(plain);
        chooseWithAFriend("minishogi");
        play("E1 E4 D5 E4 A1 B2");
        click("#sides [data-word=r]");
        play("C3");
        assertThat(points("white")).contains("C3");
        assertThat(browser.each("#sides .held-piece", "e.ariaLabel")).containsExactly("歩");
    }

    /** After these eight moves Black has no disc to turn over. */
    @Test
    void aSideWithNoMoveIsToldToPass() throws IOException {
        firstVisit(plain);
        chooseWithAFriend("othello");
        play("D3 C3 B3 B2 F5 A3 A1 C1");
        assertThat(browser.text("#detail")).isEqualTo("There is no other move, so pass.");
        click("#words button");
        assertThat(browser.text("#detail")).startsWith("Black passed.");
    }

    @Test
    void aLookThatFailsShowsItsError() throws IOException {
        firstVisit(plain);
        openProgram("odd.rule", "use tictactoe\nlook count \"Odd\" = 1 / n-ALL(black)\n");
        awaitText("#look-failures", "odd.rule:2");
        play("A1");
        assertThat(browser.text("#look-failures")).isEmpty();
        assertThat(browser.text("#sides")).contains("Odd 1");
    }

    @Test
    void thePersonsPiecesStartAtTheBottomUntilTheBoardIsFlipped() throws IOException {
        firstVisit(plain);
        set("#picker", "game.draughts");
        String own = points("black").get(0);
        String other = points("white").get(0);
        assertThat(top(own)).isGreaterThan(top(other));
        click("#flip");
        assertThat(top(own)).isLessThan(top(other));
        assertThat(browser.each("#komi", "e.id")).as("this game has no score").isEmpty();
    }

    @Test
    void keysAndTheListGoThroughTheGameAndTheResultIsAnnounced() throws IOException {
        firstVisit(plain);
        chooseWithAFriend("tictactoe");
        play("A1 B1 A2 B2 A3");
        assertThat(browser.text("#announcement")).isEqualTo("A win for X.");
        assertThat(browser.each("#move-list button", "e.lastChild.data")).containsExactly("A1", "B1", "A2", "B2", "A3");
        browser.pressWithControl("z");
        awaitText("#counter", "4 of 5 played");
        assertThat(browser.text("#announcement")).isEmpty();
        click("#move-list button");
        assertThat(points("black")).containsExactly("A1");
        browser.press("ArrowRight");
        awaitText("#counter", "2 of 5 played");
        browser.pressWithControl("y");
        awaitText("#counter", "3 of 5 played");
    }

    /** Black walls off two columns and White three. Each has left one stone behind the other's wall. */
    @Test
    void deadStonesAreMarkedBeforeTheResultAndTheMarksAreKept() throws IOException {
        firstVisitWithAFriend(plain);
        set("#board-size", "5");
        set("#komi", "0.5");
        play("B1 C1 B2 C2 B3 C3 B4 C4 B5 C5 E3 A3");
        click("#words button");
        click("#words button");
        assertThat(browser.text("#headline")).isEqualTo("Both passed");
        for (String stone : List.of("A3", "E3", "B1", "C1")) {
            if (points("dead").contains(stone) != stone.endsWith("3")) {
                play(stone);
            }
        }
        play("B1 B5");
        assertThat(points("dead")).containsExactlyInAnyOrder("A3", "E3");
        assertThat(points("of-black")).containsExactlyInAnyOrder("A1", "A2", "A3", "A4", "A5");
        assertThat(points("of-white")).hasSize(10);
        assertThat(browser.text("#score")).startsWith("Black has 10. White has 15, and a komi of 0.5.");
        click("#done");
        assertThat(browser.text("#announcement")).isEqualTo("White wins by 5.5.");
        click("#undo");
        assertThat(points("dead")).isEmpty();
        click("#words button");
        visit(link());
        assertThat(browser.text("#headline")).isEqualTo("White wins by 5.5.");
        assertThat(points("dead")).containsExactlyInAnyOrder("A3", "E3");
    }

    @Test
    void aRefusalAndAPauseOutlastAChangeOfLanguage() throws IOException {
        firstVisitWithAFriend(plain);
        play("A2 J9 B1 A1");
        browser.click("#language");
        awaitText("#refusal", "자살수");
        assertThat(browser.text("#refusal")).doesNotContain("suicide");
        click("#tab-debug");
        click("#back");
        browser.click("#language");
        awaitText("#headline", "Paused in a turn");
    }

    @Test
    void onePressStopsAProgramThatAClickIsWaitingFor() throws IOException {
        firstVisit(plain);
        openProgram(
                "slow.rule",
                "M:\n  get r(a, b)\nSPIN:\n  add 1 to N\n  if < N % 9000000 > 0 > { goto SPIN }\n  move p to r(a, b)\n  goto M\n");
        browser.await("document.querySelectorAll('#board .target').length > 81");
        browser.click(target("A1"));
        awaitText("#detail", "Still running");
        click("#stop");
        assertThat(browser.text("#counter")).isEqualTo("0 of 0 played");
    }

    @Test
    void onAPhoneATabNearTheTopTakesItsTap() throws IOException {
        browser.resize(390, 720);
        firstVisitWithAFriend(plain);
        play("A2 J9 B1 A1");
        browser.evaluate("document.getElementById('tab-ask').scrollIntoView()");
        click("#tab-ask");
        assertThat(browser.text("[aria-selected=true]")).isEqualTo("Ask");
    }
}
