import { build } from "esbuild";
import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { afterClick } from "../../../src/main/js/shared/board/picking.js";
import { Editor } from "../../../src/test/js/debug-client.js";
import { BoardModel } from "../src/boardModel.js";
import { expressionAt } from "../src/expressionAt.js";
import { locate } from "../src/locate.js";

test("dolduk is found by name, path, folder or jar, and otherwise said to be missing", (t) => {
  const home = mkdtempSync(path.join(tmpdir(), "dolduk-"));
  t.after(() => rmSync(home, { recursive: true }));
  const bin = path.join(home, "my tools", "bin");
  mkdirSync(bin, { recursive: true });
  const [script, java, jar] = ["dolduk", "java", "dolduk.jar"].map((name) => path.join(bin, name));
  for (const file of [script, java]) writeFileSync(file, "", { mode: 0o755 });
  writeFileSync(jar, "");

  for (const setting of ["dolduk", " "]) {
    assert.deepEqual(locate(setting, home, { PATH: home + path.delimiter + bin }), { command: script, args: [] });
  }
  for (const setting of [script, bin, "my tools/bin/dolduk", "${workspaceFolder}/my tools/bin"]) {
    assert.deepEqual(locate(setting, home, {}), { command: script, args: [] });
  }
  assert.deepEqual(locate(jar, home, { JAVA_HOME: path.dirname(bin) }), { command: java, args: ["-jar", jar] });
  assert.deepEqual(locate(jar, home, {}), { missing: "java" });
  for (const setting of ["dolduk", "./nothing", "nothing.jar", home]) {
    assert.deepEqual(locate(setting, bin, { PATH: "." }), { missing: "dolduk" });
  }
});

test("a server's command is found in a workspace that has no folder", async () => {
  const editor = `export const window = {}, commands = {}, env = { language: "en" };
    export const workspace = { workspaceFolders: [], getConfiguration: () => ({ get: () => process.execPath }) };`;
  const { outputFiles } = await build({
    entryPoints: [path.join(import.meta.dirname, "../src/command.js")],
    bundle: true,
    write: false,
    format: "esm",
    platform: "node",
    alias: { vscode: `data:text/javascript,${encodeURIComponent(editor)}` },
  });
  const { commandFor } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
  assert.deepEqual(commandFor("lsp"), { command: process.execPath, args: ["lsp"] });
});

test("a hover takes a name with its prefixes, arguments and subscript", () => {
  const line = 'if < n-z-reACT(q)i = n-{X & 돌} And r(a, b)ofAN(p)mn > { refuse "TAKEN" } # TAKER';
  const at = (/** @type {string} */ text) => {
    const found = expressionAt(line, line.indexOf(text));
    return found && line.slice(...found);
  };
  assert.deepEqual(["n-z", "z-", "ACT", "q)", "i =", "n-{", "돌", "r(a", "=", "TAKEN", "TAKER"].map(at), [
    ...["n-z-reACT(q)i", "z-reACT(q)i", "reACT(q)i", "q", "i", "n-{X & 돌}", "돌", "r(a, b)"],
    ...[undefined, undefined, undefined],
  ]);
});

test("while a part is held, a click on a move of one part does not play that move instead", () => {
  const legal = [[0, 5], [1], [2, 5]];
  assert.deepEqual(afterClick(legal, [0], 1), { parts: [0, 1], isWhole: true });
  assert.deepEqual(afterClick(legal, [0], 2), { parts: [2], isWhole: false });
});

test("clicks build a move of several parts, and an illegal one is played so as to be refused", async (t) => {
  const editor = new Editor(t);
  await editor.open({ program: "amazons" });
  await editor.go("configurationDone");
  const model = new BoardModel(editor.ask, () => {});
  const picture = () => model.picture ?? assert.fail("there is no picture");
  const place = (/** @type {string} */ name) => (10 - Number(name.slice(1))) * 10 + "ABCDEFGHIJ".indexOf(name[0]);
  const click = (/** @type {string} */ names) => Promise.all(names.split(" ").map((name) => model.pick(place(name))));
  const play = async (/** @type {string} */ names) => {
    const [[stopped]] = await Promise.all([once(editor, "stopped"), click(names)]);
    await model.stopped(editor.board);
    return stopped.body;
  };
  await model.stopped(editor.board);
  assert.deepEqual(picture().choices, ["A4", "J4", "D1", "G1"].map(place));

  await click("A4 A4");
  assert.deepEqual(picture().picked, [], "a second click puts the piece back");
  await click("A4 D1");
  assert.deepEqual(picture().picked, [place("D1")], "another piece is picked up instead");
  await click("D7 D7");
  assert.deepEqual(picture().picked, [place("D1")], "a second click takes back that part alone");
  await Promise.all([model.cancel(), click("D1")]);
  assert.equal(picture().state.side, "white");
  assert.match((await play("D7 D1")).description, /^after 1 move, black to play/);
  assert.equal(picture().state.side, "black");
  assert.deepEqual(picture().state.scene.marks, { "#": [place("D1")] });

  await model.lightExpression("ARROWS");
  await model.lightExpression("why");
  assert.deepEqual(picture().shown, { name: "ARROWS", points: [place("D1")] });

  assert.equal((await play("A7 A7 D10 A1")).reason, "exception");
  model.ended();
  await click("A7");
  assert.deepEqual(picture().picked, []);
});
