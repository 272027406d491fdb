package dolduk.app.web.page;

import dolduk.NodeJs;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class PageWordsTest {
    @Test
    void everyWordOfTheScriptsHasItsKorean() throws IOException, InterruptedException {
        // The test needs no package, but where one is installed there is Node.js.
        NodeJs.test("typescript", "src/test/js/words.test.js");
    }
}
