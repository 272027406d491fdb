// The replay page starts here. It reads the recording, and keeps every panel on the same turn of the same program.

import { showBeside } from "../shared/board/beside.js";
import { Board } from "../shared/board/board.js";
import { followLook, worded } from "../shared/board/look.js";
import { changes, withChanges } from "../shared/board/scene.js";
import { byId, enable, html, isPressed, makeToggle, setChildren, setPressed, setText } from "../shared/dom.js";
import { makeLanguageSwitch, parseBilingual } from "../shared/language.js";
import { tr } from "../shared/messages.js";
import { makeThemeToggle } from "../shared/theme.js";
import { readAddress, writeAddress } from "./address.js";
import { drawChart } from "./chart.js";
import { Highlighter } from "./highlighter.js";
import { Memory } from "./registers.js";
import { Sets } from "./sets.js";
import { Listing } from "./source.js";
import { showNotes, showRecord, showVerdict, titleOf } from "./verdict.js";
import { showWhy } from "./why.js";
import "./replay.css";

/** @import { Recording, Turn } from "./recording.js" */
/** @import { Scene } from "../shared/board/scene.js" */

/** @type {Recording} */
const data = parseBilingual(byId("data").textContent);
const sets = new Sets(data.sets);
const highlighter = new Highlighter(sets);
const views = data.runs.map((run) => ({ run, listing: new Listing(run), memory: new Memory(run, sets, highlighter) }));
const slider = /** @type {HTMLInputElement} */ (byId("slider"));
let view = views[0];
/** @type {Board} */
let board;
let place = 0;

/**
 * @param {Turn} turn
 * @returns {Scene}
 */
function sceneOf({ board: position, marks, numbers, dressing, move, stop, agreement }) {
  return {
    ...sets.stones(position),
    marks: Object.fromEntries(Object.entries(marks).map(([mark, set]) => [mark, sets.points(set)])),
    numbers,
    dressing,
    agreement,
    move: move && { ...move, refused: Boolean(stop) },
  };
}

/** @param {Turn[]} turns */
function showControls(turns) {
  const last = turns.length - 1;
  Object.assign(slider, { max: last, value: place });
  slider.setAttribute("aria-valuetext", titleOf(turns[place]));
  byId("counter").textContent = `${turns[place].number} / ${turns[last].number}`;
  byId("counter").style.minWidth = `${2 * String(turns[last].number).length + 2}ch`;
  byId("controls").hidden = last === 0;
  for (const id of ["first", "previous"]) enable(id, place > 0);
  for (const id of ["next", "last"]) enable(id, place < last);
  byId("loop").hidden = !data.loop;
  if (data.loop) {
    byId("loop").style.setProperty("--share", String(Math.min(1, data.loop / last)));
    const [from, to] = [turns[last].number - data.loop + 1, turns[last].number];
    byId("loop").title =
      from === to ? tr("Move {0} can repeat for ever", to) : tr("Moves {0} to {1} can repeat for ever", from, to);
  }
}

function showTurn() {
  const { turns, chart, notes } = view.run;
  const turn = turns[place];
  const scene = sceneOf(turn);
  const before = place ? sceneOf(turns[place - 1]) : scene;
  /** @param {number} line */
  const reveal = (line) => view.listing.reveal(line);
  showControls(turns);
  showVerdict(turn, changes(before, scene), view.run.shape.look);
  showBeside(byId("tallies"), view.run.shape.look, scene);
  showNotes([
    ...turn.notes,
    ...data.notes,
    ...notes,
    ...(board.view.numbered
      ? [tr("The bold numbers count rows from the top and columns from the left, as the program does.")]
      : []),
  ]);
  highlighter.duringTurn(board, withChanges(before, scene), () => {
    showWhy(turn.stop?.why, highlighter, view.listing);
    view.memory.show(place);
  });
  view.listing.show(turn);
  byId("flow").hidden = chart.nodes.length === 0;
  if (chart.nodes.length) drawChart(chart, turn, reveal);
}

/** @param {Partial<Board["view"]>} boardView */
function drawBoard(boardView) {
  const { look } = view.run.shape;
  followLook(look);
  setText("about", [worded(look.title), worded(look.about)].filter(Boolean).join(" · "));
  board = new Board(byId("board"), view.run.shape);
  board.setView(boardView);
  board.makeCellsToggle("cells");
}

function showHeader() {
  byId("title").textContent = data.title;
  document.title = `${data.title} · Dolduk`;
  showRecord(data.info);
}

/** @param {{ run: number, place: number }} wanted */
function open(wanted) {
  if (!board || view !== views[wanted.run]) {
    view = views[wanted.run];
    byId("programs")
      .querySelectorAll("button")
      .forEach((button, at) => setPressed(button, at === wanted.run));
    drawBoard({ numbered: isPressed(byId("numbers")) });
    view.listing.attach();
  }
  place = Math.max(0, Math.min(view.run.turns.length - 1, wanted.place));
  showTurn();
}

/** @param {number} wanted */
function goTo(wanted, run = views.indexOf(view)) {
  open({ run, place: wanted });
  writeAddress(run, view.run.turns, place);
}

/** @type {Record<string, () => number>} */
const KEYS = {
  ArrowLeft: () => place - 1,
  ArrowRight: () => place + 1,
  PageUp: () => place - 10,
  PageDown: () => place + 10,
  Home: () => 0,
  End: () => Infinity,
};

// These keys move through the game wherever the focus is. ↑, ↓ and Space are left free for scrolling a panel.
addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (event.key === "Escape") highlighter.pin("");
  if (Object.hasOwn(KEYS, event.key) && view.run.turns.length > 1) {
    event.preventDefault();
    goTo(KEYS[event.key]());
  }
});
for (const [id, key] of Object.entries({ first: "Home", previous: "ArrowLeft", next: "ArrowRight", last: "End" })) {
  byId(id).onclick = () => goTo(KEYS[key]());
}
slider.oninput = () => goTo(slider.valueAsNumber);
addEventListener("hashchange", () => open(readAddress(data.runs)));

makeLanguageSwitch("language", () => {
  showHeader();
  drawBoard(board.view);
  showTurn();
});
followLook(view.run.shape.look);
showHeader();
setChildren(
  byId("programs"),
  views.map((each, at) => {
    if (views.length === 1) return html("span", {}, each.run.name);
    return Object.assign(html("button", {}, `${"AB"[at]}: ${each.run.name}`), { onclick: () => goTo(place, at) });
  }),
);
makeThemeToggle("dark");
// A program that only judges one position prints points as row and column numbers, so its board shows those numbers
// from the start.
const isJudge = view.run.turns[0].kind === "position" && !view.run.shape.numeric;
makeToggle("numbers", isJudge, (numbered) => board?.setView({ numbered }), showTurn);
byId("numbers").hidden = view.run.shape.numeric;
open(readAddress(data.runs));
makeToggle("fold", byId("scroller").scrollHeight > byId("scroller").clientHeight, () =>
  view.listing.show(view.run.turns[place]),
);
new ResizeObserver(() => view.listing.drawArrows()).observe(byId("sheet"));
