import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { Editor } from "./debug-client.js";

const GO = path.resolve("programs/go.rule");
const GO_TEXT = readFileSync(GO, "utf8");
const FIXTURES = path.resolve("src/test/resources/debug");
const folder = mkdtempSync(path.join(tmpdir(), "dolduk-"));
after(() => rmSync(folder, { recursive: true }));

/** @param {string} text */
const lineOfGo = (text) => GO_TEXT.split("\n").findIndex((line) => line.includes(text)) + 1;

/** @type {(name: string, text: string) => string} */
function saved(name, text) {
  writeFileSync(path.join(folder, name), text);
  return path.join(folder, name);
}

/**
 * Returns the index of a named point on a 9 by 9 board, counted in reading order.
 * @param {string} name
 */
const place = (name) => (9 - Number(name[1])) * 9 + "ABCDEFGHJ".indexOf(name[0]);

test("the library's own script hits a line breakpoint", async (t) => {
  const editor = new Editor(t);
  await editor.hitBreakpoint({ program: GO, moves: "E5", size: 9 }, { path: GO, line: lineOfGo("move r to TAKEN") });
  await editor.disconnectRequest();
  assert.equal(await editor.exit, 0);
});

test("the refused ko stops a run, and can be stepped back from", async (t) => {
  const editor = new Editor(t);
  await editor.open({ program: GO, input: "examples/ko.sgf" });
  const refused = await editor.go("configurationDone");
  assert.deepEqual([refused.reason, refused.name, refused.line], ["exception", "REPEAT", lineOfGo('refuse "ko')]);
  assert.equal(GO_TEXT.split("\n")[refused.line - 1].indexOf("refuse") + 1, refused.column);
  const info = await editor.ask("exceptionInfo");
  assert.match(info.description, /^Move 9, black F5, is refused: ko/);
  assert.match(info.details.stackTrace, /^path: .*TAKER = \{E5\}/s);
  assert.match(editor.output, /turn 8, line \d+: goto MOVE/);

  assert.equal(editor.board.shape.rows.length, 9);
  assert.deepEqual(editor.board.scene.black, ["E6", "D5", "F5", "E4"].map(place));
  assert.deepEqual(editor.board.scene.move.path, [place("F5")]);
  assert.deepEqual((await editor.ask("dolduk/board", { expression: "TAKER" })).points, [place("E5")]);
  const { TAKEN, KO, p } = await editor.scope("Variables", refused.id);
  assert.deepEqual([TAKEN.value, TAKEN.points, KO.value, p.value], ["{E5}", [place("E5")], "simple", "black"]);
  assert.equal((await editor.scope("Board", refused.id))[5].value, "│5 . . . X . X O . .");

  while (!editor.board.scene.white.includes(place("E5"))) {
    assert.equal((await editor.go("stepBack")).reason, "step");
  }
  assert.equal((await editor.ask("stackTrace")).stackFrames[0].line, lineOfGo("move r to TAKEN"));
  assert.equal((await editor.go("continue")).reason, "exception");
  assert.equal((await editor.go("continue")).description, "after 8 moves, black to play; 1 queued, F5 next");

  await editor.ask("setExceptionBreakpoints", { filters: [] });
  assert.equal((await editor.go("continue")).reason, "pause");
});

test("conditional, label and data breakpoints work both ways", async (t) => {
  const editor = new Editor(t);
  await editor.open({ program: "go", input: "examples/ko.sgf", options: { KO: "positional" }, trace: false });
  const named = await editor.ask("setFunctionBreakpoints", {
    breakpoints: [{ name: "CAPTURE", condition: "TURN = 3" }, { name: "CAPTUER" }],
  });
  const [label, misspelt] = named.breakpoints;
  assert.deepEqual([label.verified, label.line, misspelt.verified], [true, lineOfGo("CAPTURE:"), false]);
  assert.match(misspelt.message, /did you mean CAPTURE/);
  assert.equal((await editor.ask("source", label.source)).content, GO_TEXT);

  const line = lineOfGo("rif < Non z-reACT");
  const blankLine = lineOfGo("BREATHE:") - 1;
  const lines = await editor.ask("setBreakpoints", {
    source: label.source,
    breakpoints: [
      { line, condition: "Non z-reACT(q)i" },
      { line: blankLine },
      { line, condition: "NOPE" },
      { line: 999 },
    ],
  });
  assert.deepEqual(
    lines.breakpoints.map((/** @type {any} */ each) => each.line),
    [line, blankLine + 1, undefined, undefined],
  );
  await editor.ask("setBreakpoints", { source: label.source, breakpoints: [{ line, condition: "Non z-reACT(q)i" }] });

  const atLabel = await editor.go("configurationDone");
  assert.deepEqual([atLabel.reason, atLabel.hitBreakpointIds], ["function breakpoint", [label.id]]);
  assert.equal(await editor.value("TURN"), "3");
  const atLine = await editor.go("continue");
  assert.deepEqual([atLine.reason, atLine.line, await editor.value("TURN")], ["breakpoint", line, "8"]);
  assert.equal((await editor.scope("Letters", atLine.id)).i.value, "3 {F5}");

  const register = (await editor.scope("Registers", atLine.id))["SEEN(black)"];
  const members = await editor.ask("variables", { variablesReference: register.variablesReference, start: 6 });
  assert.deepEqual(
    [register.value, ...members.variables.map((/** @type {any} */ each) => each.name)],
    ["8 members", "[7]", "[8]"],
  );

  const { variablesReference } = await editor.scope("Variables", atLine.id);
  const { dataId } = await editor.ask("dataBreakpointInfo", { variablesReference, name: "TAKEN" });
  await editor.ask("setDataBreakpoints", { breakpoints: [{ dataId }] });
  assert.equal((await editor.go("continue")).reason, "data breakpoint");
  assert.equal(await editor.value("TAKEN"), "{F5}");

  assert.equal((await editor.go("reverseContinue")).reason, "breakpoint");
  assert.equal((await editor.go("reverseContinue")).reason, "function breakpoint");
  assert.equal((await editor.go("reverseContinue")).reason, "entry");
  assert.doesNotMatch(editor.output, /goto/);
});

test("steps go into, over and out of a call in another file", async (t) => {
  const editor = new Editor(t);
  await editor.open({ program: "apart.rule", cwd: FIXTURES, moves: ["A1", "C3"], stopOnEntry: true });
  const other = await editor.ask("setBreakpoints", { source: { path: GO }, breakpoints: [{ line: 20 }] });
  assert.match(other.breakpoints[0].message, /does not use this file/);
  assert.equal((await editor.go("configurationDone")).reason, "entry");
  assert.deepEqual([(await editor.go("next")).line, (await editor.go("next")).line], [5, 6]);

  const inside = await editor.go("stepIn");
  assert.deepEqual(
    [inside.name, inside.source.path, inside.line],
    ["KEEP_APART({A1})", path.join(FIXTURES, "beside.rule"), 3],
  );
  const caller = (await editor.ask("stackTrace", { startFrame: 1, levels: 1 })).stackFrames[0];
  assert.deepEqual([caller.name, caller.source.name, caller.line], ["MOVE", "apart.rule", 6]);
  assert.equal(await editor.value("POINT", "hover", inside.id), "{A1}");
  await assert.rejects(editor.value("POINT", "hover", caller.id), /POINT/);

  const { variablesReference } = await editor.scope("Locals", inside.id);
  await editor.go("setVariable", { variablesReference, name: "POINT", value: "B2" });
  assert.equal((await editor.scope("Locals", inside.id)).POINT.value, "{B2}");

  assert.equal((await editor.go("stepOut")).line, 7);
  assert.equal((await editor.go("stepBack")).name, "KEEP_APART({A1})");
  await editor.ask("setBreakpoints", { source: caller.source, breakpoints: [{ line: 6 }] });
  await editor.go("continue");
  assert.deepEqual([(await editor.go("next")).line, await editor.value("TURN")], [7, "2"]);
});

test("the console is the shell, on any board and with moves of several parts", async (t) => {
  const editor = new Editor(t);
  await editor.open({ program: path.join(FIXTURES, "hop.rule"), board: "4 by 4 diagonal" });
  assert.equal((await editor.go("configurationDone")).description, "after 0 moves, black to play");
  assert.equal(editor.board.shape.kind, "diagonal");
  assert.match(await editor.value("why B1", "repl"), /the move is not complete/);
  await assert.rejects(editor.value("plya", "repl"), /did you mean play/);
  const { targets } = await editor.ask("completions", { text: "play B1-B", column: 10 });
  assert.deepEqual(targets, [{ label: "B1-B3-", length: 4 }]);

  const played = await editor.go("evaluate", { expression: "play B1-B3-stop A4-A3 B3-B4-king", context: "repl" });
  assert.equal(played.description, "after 3 moves, white to play");
  assert.deepEqual(editor.board.scene.marks, { K: [1] });
  assert.deepEqual(editor.board.scene.move, { colour: "black", path: [5, 1], words: ["king"] });
  assert.match(editor.output, /king, so goto CROWN/);

  assert.match((await editor.go("evaluate", { expression: "play resign", context: "repl" })).name, /over .*B\+/);
  await Promise.all([editor.waitForEvent("terminated"), editor.ask("continue")]);
});

test("a client that names files by URI need not escape them", async (t) => {
  const editor = new Editor(t);
  const program = saved("한글 [a] b.rule", "move 1 to N\ndisplay N\n");
  await editor.ask("initialize", { adapterID: "dolduk", pathFormat: "uri" });
  await Promise.all([editor.waitForEvent("initialized"), editor.ask("launch", { program })]);
  for (const uri of [pathToFileURL(program).href, `file://${program}`]) {
    const { breakpoints } = await editor.ask("setBreakpoints", { source: { path: uri }, breakpoints: [{ line: 2 }] });
    assert.equal(breakpoints[0].verified, true, uri);
  }
});

test("a run-time error stops, and a program that ends says what it displayed", async (t) => {
  const editor = new Editor(t);
  const program = saved("한글 sum.rule", 'move 0 to N\ndisplay "돌"\ndisplay 6 / N\n');
  await editor.open({ program });
  const failed = await editor.go("configurationDone");
  assert.deepEqual([failed.reason, failed.line, failed.source.path], ["exception", 3, program]);
  assert.match(editor.output, /^돌\n.*division by zero/);
  await editor.go("stepBack");
  await editor.go("evaluate", { expression: "move 2 to N", context: "repl" });
  const [exited] = await Promise.all([editor.waitForEvent("exited"), editor.ask("continue")]);
  assert.equal(exited.body.exitCode, 0);
  assert.match(editor.output, /\n3\nthe program has ended\n$/);
});

test("an endless program can be paused, and is left when the client goes", async (t) => {
  const editor = new Editor(t);
  const program = saved("endless.rule", "LOOP:\n  add 1 to N\n  goto LOOP\n");
  await editor.open({ program, args: ["--max-steps", 1e15] });
  await editor.ask("configurationDone");
  assert.equal((await editor.threadsRequest()).body.threads.length, 1);
  assert.equal((await editor.go("pause")).reason, "pause");
  assert.equal((await editor.go("next")).name, "LOOP");
  await editor.ask("continue");
  editor.server.stdin.end();
  assert.equal(await editor.exit, 0);
});

test("a turn that runs out of steps stops early in its loop", async (t) => {
  const editor = new Editor(t);
  await editor.open({
    program: saved("long.rule", "LOOP:\n  add 1 to N\n  goto LOOP\n"),
    args: ["--max-steps=900000"],
  });
  assert.equal((await editor.go("configurationDone")).name, "LOOP");
  assert.match(editor.output, /^… \d+ earlier jumps\n[^]*more than 900,000 steps/);
  assert.ok(Number(await editor.value("N")) < 100_000);
});

test("mistakes are answered, and nothing but the protocol is written", async (t) => {
  const editor = new Editor(t);
  const frame = (/** @type {string} */ body) => `Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`;
  const bodies = ["{", "[]", "null", "", '{"type":"request"}', '{"seq":900,"type":"event"}', "[".repeat(99_999)];
  const headers = ["nonsense", "Content-Length: -5", "Content-Length: x", "Content-Length: 2000000000"];
  editor.server.stdin.write(bodies.map(frame).join("") + headers.map((each) => `${each}\r\n\r\n{}`).join(""));
  await editor.initializeRequest();
  await assert.rejects(editor.ask("next"), /no program has been launched/);
  await assert.rejects(editor.ask("noSuchRequest"), /noSuchRequest/);
  await assert.rejects(editor.ask("attach"), /does not support/);
  await assert.rejects(editor.ask("launch"), /names no program/);
  await assert.rejects(editor.ask("launch", { program: "gp" }), /no such file or shipped program/);
  await assert.rejects(editor.ask("launch", { program: saved("bad.rule", "goto NOWHERE\n") }), /bad.rule:1:6/);
  assert.match(editor.output, /1 \| goto NOWHERE/);
  await assert.rejects(editor.ask("launch", { program: "go", input: "-" }), /cannot be -/);
  await assert.rejects(editor.ask("launch", { program: "go", size: 0 }), /size/);
  await assert.rejects(editor.ask("launch", { program: "go", options: { KO: "none" } }), /KO/);
  await assert.rejects(editor.ask("launch", { program: "go", options: "KO" }), /must be an object/);

  await editor.open({ program: "tictactoe", moves: "B2 B2" });
  assert.equal((await editor.go("configurationDone")).reason, "exception");
  assert.match((await editor.ask("exceptionInfo")).description, /occupied/);
  await assert.rejects(editor.ask("scopes", { frameId: 77 }), /no frame 77/);
  await assert.rejects(editor.ask("scopes", { frameId: "top" }));
  await assert.rejects(editor.ask("variables", { variablesReference: 77 }), /no variables 77/);
  await assert.rejects(editor.ask("evaluate"), /no expression/);
  await editor.disconnectRequest();
  assert.equal(await editor.exit, 0);

  let rest = Buffer.concat(editor.stdout);
  while (rest.length > 0) {
    const [header, length] = /^Content-Length: (\d+)\r\n\r\n/.exec(rest.toString("latin1", 0, 40)) ?? assert.fail();
    assert.ok(JSON.parse(rest.toString("utf8", header.length, header.length + Number(length))).seq > 0);
    rest = rest.subarray(header.length + Number(length));
  }
  assert.doesNotMatch(editor.stderr, /Exception|\tat /);
});

test("the board lists the sets in scope, and a picked move stops where it is refused", async (t) => {
  const editor = new Editor(t);
  await editor.open({ program: GO, size: 9, moves: "E6 F6 D5 G5 E4 F4 F5 E5" });
  await editor.go("configurationDone");
  assert.deepEqual([editor.board.takesMove, editor.board.refused], [true, false]);
  const filled = editor.board.sets.filter((/** @type {any} */ set) => set.points.length > 0);
  assert.deepEqual(filled, [
    { name: "TAKEN", points: [place("F5")], members: [] },
    { name: "TAKER", points: [place("E5")], members: [] },
  ]);
  const parts = (await editor.ask("dolduk/legal")).moves.flat();
  assert.deepEqual([parts.length, parts.at(-1), parts.includes(place("F5"))], [81 - 7 - 1 + 1, "pass", false]);

  const [refused] = await Promise.all([
    editor.go("dolduk/play", { parts: [place("F5")] }),
    editor.waitForEvent("continued"),
  ]);
  assert.deepEqual([refused.reason, refused.line], ["exception", lineOfGo('refuse "ko')]);
  assert.deepEqual([editor.board.takesMove, editor.board.refused], [true, true]);
  await editor.go("stepBack");
  assert.deepEqual([editor.board.takesMove, editor.board.refused], [false, false]);
  await editor.go("continue");
  assert.match((await editor.go("dolduk/play", { parts: ["pass"] })).description, /^after 9 moves, white to play/);

  for (const wrong of [[], [81], [-1], [0.5], [null], ["D4"]]) {
    await assert.rejects(editor.ask("dolduk/play", { parts: wrong }), /at least one part|neither a point/);
  }
});

test("a move is picked part by part, and a register is listed with its members", async (t) => {
  const editor = new Editor(t);
  const text = `board 3 by 3
PATH(p/q)
move black to at(1, 1)
MOVE:
  get p(a, b)
  then get r(y, x)of c-at(a, b)
  add at(a, b) to PATH(p)+
  add at(y, x) to PATH(p)+
  goto MOVE
`;
  await editor.open({ program: saved("steps.rule", text) });
  await editor.go("configurationDone");
  assert.deepEqual((await editor.ask("dolduk/legal")).moves, [
    [0, 1],
    [0, 3],
  ]);
  await editor.go("dolduk/play", { parts: [0, 3] });
  const members = [0, 3].map((point, at) => ({ name: `[${at + 1}]`, points: [point], members: [] }));
  assert.deepEqual(editor.board.sets, [{ name: "PATH(black)", points: [0, 3], members }]);
});
