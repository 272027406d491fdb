package dolduk.app.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dolduk.runtime.engine.DeepThread;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(900)
class LspServerTest {
    private static final Map<String, ?> QUICK_FIXES =
            Map.of("codeActionLiteralSupport", Map.of("codeActionKind", Map.of("valueSet", List.of("quickfix"))));

    private static final List<String> REQUESTS = List.of(
            "hover",
            "completion",
            "definition",
            "references",
            "documentHighlight",
            "prepareRename",
            "rename",
            "documentSymbol",
            "formatting",
            "codeAction",
            "semanticTokens/full");

    @TempDir
    Path folder;

    private final List<String> complaints = Collections.synchronizedList(new ArrayList<>());
    private final CompletableFuture<Boolean> served = new CompletableFuture<>();
    private LspClient client;
    private OutputStream toServer;
    private String uri;

    @BeforeEach
    void start() throws IOException {
        Pipe up = Pipe.open();
        Pipe down = Pipe.open();
        LspServer server = new LspServer(
                Channels.newInputStream(up.source()), Channels.newOutputStream(down.sink()), null, complaints::add);
        new DeepThread(() -> served.complete(server.serve(true))).start();
        toServer = Channels.newOutputStream(up.sink());
        client = new LspClient(Channels.newInputStream(down.source()), toServer);
        uri = uri("main.rule");
        assertThat(errorCode(client.at("hover", uri, 0, 0, "")))
                .as("before initialize")
                .isEqualTo(-32002);
        client.ask(
                "initialize",
                Map.of(
                        "rootUri",
                        folder.toUri().toString(),
                        "capabilities",
                        Map.of(
                                "textDocument",
                                Map.of(
                                        "documentSymbol",
                                        Map.of("hierarchicalDocumentSymbolSupport", true),
                                        "codeAction",
                                        QUICK_FIXES))));
        client.open(uri, "");
    }

    @AfterEach
    void leavesWhenItsStreamEnds() throws IOException {
        toServer.close();
        served.join();
    }

    private String uri(String name) {
        return folder.resolve(name).toUri().toString();
    }

    private static int errorCode(JsonObject response) {
        return response.getAsJsonObject("error").get("code").getAsInt();
    }

    /** Replaces the document's text, and sends the request for the position marked by {@code ‸}. */
    private JsonObject ask(String method, String marked, String newName) throws IOException {
        client.change(uri, marked.replace("‸", ""));
        String before = marked.substring(0, marked.indexOf('‸'));
        int line = (int) before.chars().filter(c -> c == '\n').count();
        return client.at(method, uri, line, before.length() - before.lastIndexOf('\n') - 1, newName);
    }

    private JsonElement result(String method, String marked) throws IOException {
        JsonObject response = ask(method, marked, "");
        assertThat(response.get("error")).isNull();
        return response.get("result");
    }

    private static List<String> each(JsonElement array, Function<JsonObject, String> part) {
        return array.getAsJsonArray().asList().stream()
                .map(JsonElement::getAsJsonObject)
                .map(part)
                .toList();
    }

    private static List<String> each(JsonElement array, String field) {
        return each(array, item -> item.get(field).getAsString());
    }

    /** Returns the object's range as {@code line:first-end}. */
    private static String range(JsonObject holder) {
        JsonObject start = holder.getAsJsonObject("range").getAsJsonObject("start");
        JsonObject end = holder.getAsJsonObject("range").getAsJsonObject("end");
        return start.get("line") + ":" + start.get("character") + "-" + end.get("character");
    }

    private static String place(JsonObject location) {
        return location.get("uri").getAsString().replaceFirst(".*/", "") + " " + range(location);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void placesCountUtf16Units(String ending) throws IOException {
        JsonArray found = client.change(uri, "move {} to 점수" + ending + "display \"😀\", 점수 ⊆ COUTN(ALL(p))");
        assertThat(each(found, LspServerTest::range)).containsExactly("1:19-24");
        assertThat(each(found, "message"))
                .containsExactly("no register, procedure or built-in is named COUTN\ndid you mean COUNT?");
        assertThat(each(client.at("codeAction", uri, 1, 0, "").get("result"), "title"))
                .containsExactly("Change 'COUTN' to 'COUNT'");
        assertThat(each(client.at("references", uri, 1, 15, "").get("result"), LspServerTest::range))
                .containsExactly("0:11-13", "1:14-16");
        assertThat(each(client.change(uri, "\uFEFFgoto X"), LspServerTest::range))
                .containsExactly("0:6-7");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            goto ‸           | TOP        | 점수
            if < X > { goto T‸ | TOP      | if
            call ‸           | AREA       | SEEN
            mo‸              | move       | ALL
            if < X > { ‸     | win        | ALL
            if < n-z-re‸     | reACT      | move
            display 점‸      | 점수       | STONES
            if < KO = ‸      | positional | ALL
            if < X in‸       | ⊆          | TOP
            use ‸            | othello    | ALL
            """)
    void completesAHalfTypedLine(String line, String offered, String notOffered) throws IOException {
        assertThat(each(result("completion", "use go\nTOP:\n  move 1 to 점수\n  " + line), "label"))
                .contains(offered)
                .doesNotContain(notOffered);
    }

    @Test
    void aSymbolReplacesAllOfItsSpelling() throws IOException {
        assertThat(each(
                        result("completion", "if < X !i‸"),
                        item -> item.get("filterText").getAsString() + " "
                                + item.get("label").getAsString() + " " + range(item.getAsJsonObject("textEdit"))))
                .contains("!in ⊄ 0:7-9");
        assertThat(result("completion", "end # AL‸").getAsJsonArray()).isEmpty();
        assertThat(result("completion", "display \"AL‸").getAsJsonArray()).isEmpty();
    }

    @Test
    void namesKeepToTheirScopes() throws IOException {
        String text = "L:\nmove 1 to X\ngoto L\nF(X)\nL:\nreturn X\nG(Q(p)m, Q(q)n)\ndisplay X, Q(p/q)\n";
        assertThat(each(result("references", text.replace("to X", "to ‸X")), LspServerTest::range))
                .containsExactly("1:10-11", "7:8-9");
        assertThat(each(result("references", text.replace("goto L", "goto L‸")), LspServerTest::range))
                .containsExactly("0:0-1", "2:5-6");
        assertThat(each(result("references", text.replace(", Q(p/q)", ", ‸Q(p/q)")), LspServerTest::range))
                .containsExactly("6:2-3", "6:9-10", "7:11-12");
        assertThat(each(result("references", "if < p(‸i, 1) And A(i) ALL(q)i > { display i }"), LspServerTest::range))
                .containsExactly("0:7-8", "0:42-43");
    }

    @Test
    void followsANameAcrossUse() throws IOException {
        Files.writeString(folder.resolve("lib.rule"), "SIZE()\n  return 1\n");
        Files.createDirectory(folder.resolve("more"));
        Files.writeString(
                folder.resolve("more/other.rule"), "use \"../lib.rule\"\ndisplay SIZE()\nSIZE()\n  return 2\n");
        Files.writeString(folder.resolve("stranger.rule"), "use \"none.rule\"\ndisplay SIZE()\n");
        String text = "use \"lib.rule\"\ndisplay ‸SIZE()";
        assertThat(each(result("definition", text), LspServerTest::place)).containsExactly("lib.rule 0:0-4");
        assertThat(each(result("definition", "use \"li‸b.rule\""), LspServerTest::place))
                .containsExactly("lib.rule 0:0-0");
        assertThat(each(result("references", text), LspServerTest::place))
                .containsExactly("main.rule 1:8-12", "lib.rule 0:0-4", "other.rule 1:8-12", "other.rule 2:0-4");
        assertThat(ask("rename", text, "크기")
                        .getAsJsonObject("result")
                        .getAsJsonObject("changes")
                        .keySet())
                .containsExactly(uri, uri("lib.rule"), uri("more/other.rule"));
    }

    @Test
    void anOptionIsFoundInTheBoardsSize() throws IOException {
        String text = "option ‸PITS = 6\nboard 2 by PITS torus\ndisplay PITS";
        assertThat(each(result("references", text), LspServerTest::place))
                .containsExactly("main.rule 0:7-11", "main.rule 1:11-15", "main.rule 2:8-12");
    }

    @Test
    void anUnsavedLibraryCounts() throws IOException {
        String library = uri("내 lib.rule");
        assertThat(client.change(uri, "use \"내 lib.rule\"\ndisplay SIZE()")).hasSize(1);
        client.open(library, "SIZE()\n  return 1\n");
        assertThat(client.diagnostics(uri)).isEmpty();
        client.change(library, "SIZE()\n  return 1 +\n");
        assertThat(each(client.diagnostics(uri), LspServerTest::range)).contains("0:4-16");
        client.tell("textDocument/didClose", Map.of("textDocument", Map.of("uri", library)));
        assertThat(client.diagnostics(library)).isEmpty();
        assertThat(client.diagnostics(uri).toString()).contains("there is no file");
    }

    @Test
    void aShippedProgramIsShownInACopyThatIsRemoved() throws IOException {
        Path copy = Path.of(URI.create(
                each(result("definition", "use grid\ndisplay ‸BARE()"), "uri").get(0)));
        assertThat(copy).hasSameBinaryContentAs(Path.of("programs/grid.rule"));
        leavesWhenItsStreamEnds();
        assertThat(copy.getParent()).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            display ‸ALL(p)                                  | B    | part of the notation
            use grid ; display ‸BARE()                       | B    | a shipped program mentions it
            use grid ; display ‸F() ; F() ; return 1         | BARE | would mean something else
            move 1 to ‸X                                     | goto | cannot be a name
            move 1 to ‸X                                     | a b  | cannot be a name
            move 1 to ‸X ; move 2 to Y                       | Y    | would mean something else
            move 1 to ‸X ; display TURN                      | TURN | would mean something else
            move 1 to ‸X ; if < p(i, 1) > { end }            | i    | would mean something else
            move 1 to Y ; call F(1) ; F(‸X) ; display X, Y   | Y    | would mean something else
            if < ALL(p)‸i > { end }                          | long | would mean something else
            """)
    void refusesARenameThatWouldDoHarm(String text, String name, String reason) throws IOException {
        assertThat(String.valueOf(ask("rename", text.replace(" ; ", "\n"), name).get("error")))
                .contains(reason);
    }

    @Test
    void aRegionIsRenamedInALookToo() throws IOException {
        String text = "region ‸THRONE = {E5}\nshow THRONE as \"#\"\nlook shaded THRONE red\n";
        assertThat(ask("rename", text, "CASTLE").get("result").toString().split("CASTLE", -1))
                .hasSize(3 + 1);
    }

    @Test
    void outlines() throws IOException {
        JsonElement outline = result(
                "documentSymbol", "‸option N = 1\nR(p/q)\nMOVE:\n  if < X > {\n  IN:\n  }\nF()\nSTEP:\n  move 1 to");
        assertThat(each(outline, entry -> entry.get("name").getAsString() + each(entry.get("children"), "name")))
                .containsExactly("N[]", "R[]", "MOVE[IN]", "F[STEP]");
    }

    @Test
    void coloursEachNameByItsRole() throws IOException {
        List<String> types = SemanticColours.legend().getTokenTypes();
        JsonArray data = result("semanticTokens/full", "‸L: # 주석\n  rif < z-ALL(q)i ⊆ 집 > { goto L }")
                .getAsJsonObject()
                .getAsJsonArray("data");
        List<String> pieces = new ArrayList<>();
        for (int i = 0; i < data.size(); i += 5) {
            pieces.add("%s,%s,%s %s"
                    .formatted(
                            data.get(i),
                            data.get(i + 1),
                            data.get(i + 2),
                            types.get(data.get(i + 3).getAsInt())));
        }
        assertThat(pieces)
                .containsExactly(
                        "0,0,1 label",
                        "0,3,4 comment",
                        "1,2,3 keyword",
                        "0,6,2 operator",
                        "0,2,3 function",
                        "0,4,1 enumMember",
                        "0,2,1 typeParameter",
                        "0,2,1 operator",
                        "0,2,1 variable",
                        "0,6,4 keyword",
                        "0,5,1 label");
    }

    @Test
    void formatsUnlessThereIsASyntaxError() throws IOException {
        assertThat(each(result("formatting", "‸L: end\r\n"), "newText")).containsExactly("L:\r\n  end\r\n");
        assertThat(result("formatting", "‸L: move\n").getAsJsonArray()).isEmpty();
    }

    @Test
    void servesATextThatIsInNoFile() throws IOException {
        client.open("untitled:Untitled-1", "use go\ngoto NOWHERE");
        assertThat(client.diagnostics("untitled:Untitled-1").toString()).contains("there is no label NOWHERE");
    }

    /**
     * Checks that each prefix gets diagnostics and an answer to one request. Only a sample is tried, unless {@code
     * -DprefixStep=1}.
     */
    @Test
    void everyPrefixOfYeoulGetsAnAnswer() throws IOException {
        String text = Files.readString(Path.of("programs/yeoul.rule"));
        for (int end = 0; end <= text.length(); end += Integer.getInteger("prefixStep", 23)) {
            String prefix = text.substring(0, end);
            client.change(uri, prefix);
            int line = (int) prefix.chars().filter(c -> c == '\n').count();
            int column = Math.max(0, end - prefix.lastIndexOf('\n') - 2);
            String method = REQUESTS.get(end % REQUESTS.size());
            JsonObject response = client.at(method, uri, line, column, "NEW");
            boolean declined = method.endsWith("ename") && response.has("error") && errorCode(response) == -32803;
            assertThat(response.has("result") || declined)
                    .as("%s at %s: %s", method, end, response)
                    .isTrue();
        }
    }

    @Test
    void aMalformedMessageKillsNothing() throws IOException {
        for (String body : List.of(
                "{",
                "[]",
                "null",
                "",
                "{\"id\": 900}",
                "{\"jsonrpc\": \"2.0\", \"method\": \"textDocument/didOpen\"}",
                "{\"id\": 901, \"method\": \"textDocument/hover\", \"params\": 7}")) {
            client.send(body);
        }
        client.sendUnframed("hello\r\n\r\nContent-Length: -5\r\n\r\nContent-Length: 99999999999\r\n\r\n");
        assertThat(errorCode(client.ask("textDocument/hover", Map.of()))).isEqualTo(-32600);
        assertThat(errorCode(client.at("signatureHelp", uri, 0, 0, ""))).isEqualTo(-32601);
        assertThat(errorCode(client.at("hover", uri("never-opened.rule"), 0, 0, "")))
                .isEqualTo(-32803);
        assertThat(client.at("completion", uri, 99, -4, "").has("result")).isTrue();
        assertThat(result("hover", "‸rif").toString()).contains("Repeat if");
        assertThat(complaints).isNotEmpty();
    }

    @Test
    void exitsWhenTold() throws IOException {
        client.ask("shutdown", Map.of());
        assertThat(errorCode(client.at("hover", uri, 0, 0, ""))).isEqualTo(-32600);
        client.tell("exit", Map.of());
        assertThat(served.join()).isTrue();
    }

    @Test
    void exitsWhenItsClientsProcessDoes() throws IOException {
        Process editor = new ProcessBuilder("cat").start();
        client.ask("initialize", Map.of("processId", editor.pid(), "capabilities", Map.of()));
        editor.destroy();
        assertThat(served.join()).isFalse();
    }

    private JsonObject offeredTo(Map<String, ?> textDocument) throws IOException {
        return client.ask("initialize", Map.of("capabilities", Map.of("textDocument", textDocument)))
                .getAsJsonObject("result")
                .getAsJsonObject("capabilities");
    }

    @Test
    void offersOnlyWhatTheClientDeclares() throws IOException {
        JsonObject full = offeredTo(Map.of("codeAction", QUICK_FIXES, "rename", Map.of("prepareSupport", true)));
        assertThat(full.get("renameProvider")).hasToString("{\"prepareProvider\":true}");
        assertThat(full.get("codeActionProvider")).hasToString("{\"codeActionKinds\":[\"quickfix\"]}");
        JsonObject bare = offeredTo(Map.of());
        assertThat(bare.get("renameProvider")).hasToString("true");
        assertThat(bare.has("codeActionProvider")).isFalse();
        assertThat(result("codeAction", "display ‸COUTN(ALL(p))").getAsJsonArray())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"quickfix, 1", "'', 1", "refactor, 0", "source.fixAll, 0"})
    void givesOnlyTheKindOfActionThatIsAskedFor(String kind, int actions) throws IOException {
        client.change(uri, "display COUTN(ALL(p))");
        Map<String, Integer> place = Map.of("line", 0, "character", 9);
        JsonObject response = client.ask(
                "textDocument/codeAction",
                Map.of(
                        "textDocument", Map.of("uri", uri),
                        "range", Map.of("start", place, "end", place),
                        "context", Map.of("diagnostics", List.of(), "only", List.of(kind))));
        assertThat(response.getAsJsonArray("result")).hasSize(actions);
    }
}
