// This script runs in the board's webview. It draws each picture that the extension sends, and reports clicks back.

import { showBeside } from "../../../src/main/js/shared/board/beside.js";
import { Board } from "../../../src/main/js/shared/board/board.js";
import { followLook, worded } from "../../../src/main/js/shared/board/look.js";
import { html, setChildren, setPressed, svg } from "../../../src/main/js/shared/dom.js";
import { withPicked, wordsOf } from "../../../src/main/js/shared/board/picking.js";
import { WORDS } from "../src/wording.js";

/** @import { Part } from "../../../src/main/js/shared/board/picking.js" */
/** @import { NamedSet, Picture } from "../src/boardModel.js" */
/** @import { PanelMessage } from "../src/liveBoard.js" */

/** @typedef {{ name: string, points: number[] }} Lit */

/** @type {{ postMessage(message: PanelMessage): void }} */
const extension = Reflect.get(window, "acquireVsCodeApi")();

const heading = html("h1", { "aria-live": "polite" });
const drawing = svg("svg");
const moveBar = html("p", { class: "bar moves" });
const setList = html("p", { class: "bar sets", role: "group", "aria-label": WORDS.sets });
const beside = html("div", { class: "beside" });
const caption = html("p", { class: "caption" });
document.body.append(heading, drawing, beside, moveBar, setList, caption);

/** @type {{ picture: Picture, board: Board } | undefined} */
let drawn;
/**
 * The set of points with this name stays highlighted as the debugger steps.
 * @type {string | undefined}
 */
let pinned;
/** @type {Lit[]} */
let listed = [];
/** @type {number | undefined} */
let latestPoint;

/** @param {Part} part */
function pick(part) {
  if (typeof part === "number") latestPoint = part;
  extension.postMessage({ type: "pick", part });
}

/**
 * VS Code focuses the source whenever the debugger stops. When the panel regains the focus, this function focuses the
 * point that was last picked.
 */
function restoreFocus() {
  if (latestPoint !== undefined && document.activeElement === document.body) drawn?.board.focus(latestPoint);
}

/** @param {Picture} picture */
function draw(picture) {
  const { state, shown } = picture;
  const before = drawn?.picture;
  followLook(state.shape.look);
  const board =
    drawn && JSON.stringify(before?.state.shape) === JSON.stringify(state.shape)
      ? drawn.board
      : new Board(drawing, state.shape, { onPick: pick });
  drawn = { picture, board };
  if (shown && JSON.stringify(shown) !== JSON.stringify(before?.shown)) pinned = shown.name;

  heading.textContent = heading.title = state.heading;
  heading.classList.toggle("failed", state.refused);
  drawing.classList.toggle("closed", !state.takesMove);
  board.show(sceneOf(picture));
  showBeside(beside, state.shape.look, state.scene);
  const focused = document.activeElement?.getAttribute("aria-label");
  setChildren(moveBar, moveControls(picture));
  listSets(picture);
  [...setList.querySelectorAll("button")].find((each) => each.getAttribute("aria-label") === focused)?.focus();
  light();
}

/**
 * Returns the scene to draw. The points that can be played get dots only once a move has been begun, since otherwise
 * the dots would fill a Go board.
 * @param {Picture} picture
 */
function sceneOf({ state: { scene, side, refused }, picked, choices }) {
  if (picked.length) return withPicked(scene, side, picked, choices);
  return { ...scene, move: scene.move && { ...scene.move, refused } };
}

/** @param {Picture} picture */
function moveControls({ state, picked, choices, ended }) {
  if (!state.takesMove) return ended ? [WORDS.ended] : [];
  const buttons = wordsOf(choices).map((part) => {
    const button = html("button", {}, part);
    button.onclick = () => pick(part);
    return button;
  });
  return [picked.length ? WORDS.clickNextPart : worded(state.scene.dressing?.prompt) || WORDS.clickToPlay, ...buttons];
}

/** @param {Picture} picture */
function listSets({ state: { sets }, shown }) {
  listed = [];
  const asked = shown && !sets.some(({ name }) => name === shown.name) ? [{ ...shown, members: [] }] : [];
  /** @param {NamedSet} set */
  const group = ({ name, points, members }) => [
    setButton(name, { name, points }),
    ...(members.length > 1 ? members : []).map((member) =>
      setButton(member.name, { name: WORDS.member(name, member.name), points: member.points }),
    ),
  ];
  setChildren(
    setList,
    [...sets, ...asked].map((set) => html("span", { class: "set" }, ...group(set))),
  );
}

/** @type {(text: string, set: Lit) => HTMLElement} */
function setButton(text, set) {
  listed.push(set);
  const button = html("button", { "aria-label": set.name, class: set.points.length ? "" : "empty" }, text);
  button.onpointerenter = () => light(set);
  button.onpointerleave = () => light();
  button.onclick = () => {
    pinned = pinned === set.name ? undefined : set.name;
    light();
  };
  return button;
}

/** @param {Lit} [set] */
function light(set = listed.find(({ name }) => name === pinned)) {
  if (!drawn) return;
  const { board } = drawn;
  const points = set?.points ?? [];
  board.light(points);
  const names = points.map((point) => board.name(point));
  caption.textContent = caption.title = set ? WORDS.lit(set.name, names) : "";
  for (const button of setList.querySelectorAll("button")) {
    setPressed(button, button.getAttribute("aria-label") === pinned);
  }
}

function followTheme() {
  const isDark = ["vscode-dark", "vscode-high-contrast"].includes(document.body.dataset.vscodeThemeKind ?? "");
  document.documentElement.classList.toggle("dark", isDark);
}

new MutationObserver(followTheme).observe(document.body, { attributes: true });
followTheme();
addEventListener("message", (event) => draw(event.data));
addEventListener("focus", restoreFocus);
addEventListener("keydown", (event) => event.key === "Escape" && extension.postMessage({ type: "cancel" }));
extension.postMessage({ type: "ready" });
