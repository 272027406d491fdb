package dolduk.app.dap;

import dolduk.NodeJs;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/** Runs {@code src/test/js/dap.test.js}, in which VS Code's test client speaks to this build. */
class DapClientTest {
    @Test
    void theClientOfVsCodeIsServed() throws IOException, InterruptedException {
        NodeJs.test("@vscode/debugadapter-testsupport", "src/test/js/dap.test.js");
    }
}
