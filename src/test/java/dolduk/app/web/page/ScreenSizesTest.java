package dolduk.app.web.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests the replay page's layout at the sizes of phones, tablets and desktops. */
class ScreenSizesTest extends InBrowser {
    private void openAt(int width, int height) throws IOException {
        browser.resize(width, height);
        open("run", "yeoul", "examples/ko.sgf");
    }

    @ParameterizedTest
    @CsvSource({"320, 480", "390, 844", "667, 375", "800, 600", "1149, 700", "1200, 700"})
    void theBoardStaysInViewAndNothingScrollsSideways(int width, int height) throws IOException {
        openAt(width, height);
        assertThat(browser.evaluate("document.documentElement.scrollWidth").getAsInt())
                .isLessThanOrEqualTo(width);
        assertThat(browser.each("#board, #listing, #explanation, #flow, #memory", "e.clientWidth > 200"))
                .containsOnly("true")
                .hasSize(5);
        for (String value : List.of("#registers dd button", "#why button.value[data-key]", "#chart .node:last-child")) {
            browser.pointAt(value);
            assertThat(browser.each(
                            "#board", "(b => b.top >= 0 && b.bottom <= innerHeight)(e.getBoundingClientRect())"))
                    .as(value)
                    .containsExactly("true");
            assertThat(points("lit").isEmpty()).as(value).isEqualTo(value.startsWith("#chart"));
        }
    }

    @Test
    void onAPhoneTargetsFitAFingerAndTabGoesDownThePage() throws IOException {
        openAt(390, 844);
        assertThat(browser.each(
                        ".tools button, #controls button, #slider, #fold",
                        "Math.min(e.offsetWidth, e.offsetHeight) >= 44"))
                .containsOnly("true");
        assertThat(browser.each("button", "Math.min(e.offsetWidth, e.offsetHeight) >= 36"))
                .containsOnly("true");
        List<Integer> tops = new ArrayList<>();
        do {
            browser.press("Tab");
            browser.each("#rule .card:focus-within, aside .card:focus-within", "e.offsetTop")
                    .forEach(top -> tops.add(Integer.valueOf(top)));
        } while (browser.text("#registers :focus").isEmpty());
        assertThat(tops).isSorted();
        assertThat(tops.stream().distinct()).hasSize(3);
    }

    @Test
    void onAPhoneOnItsSideTheVerdictIsInSight() throws IOException {
        openAt(720, 390);
        assertThat(browser.each("#verdict", "e.getBoundingClientRect().bottom < innerHeight"))
                .containsExactly("true");
    }
}
