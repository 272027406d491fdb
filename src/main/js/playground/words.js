// This module offers the words that can be played in a move, such as "pass" or "queen". Most words get a button above
// the board. If the move can only go on with one of several words, they are laid over the board instead, each with a
// picture of what it does.

import { worded } from "../shared/board/look.js";
import { wordsOf } from "../shared/board/picking.js";
import { COLOURS } from "../shared/board/scene.js";
import { byId, html, setChildren } from "../shared/dom.js";
import { tr, trc } from "../shared/messages.js";
import { thumbnail } from "./thumbnail.js";
import { presetOf } from "./work.js";

/** @import { Scene } from "../shared/board/scene.js" */
/** @import { MoveEntry } from "./move-entry.js" */
/** @import { Session } from "./session.js" */

/** More words than this would cover the board, so they get plain buttons. */
const MOST_PICTURED = 6;

/**
 * These words mean the same in many games, so the page has its own labels for them. A word's hint is shown while the
 * word can be played.
 * @type {Map<string, () => { label: string, hint?: string }>}
 */
const USUAL_WORDS = new Map([
  ["pass", () => ({ label: trc("move", "Pass") })],
  ["swap", () => ({ label: tr("Swap"), hint: tr("Play, or swap to make the first move yours.") })],
  ["draw", () => ({ label: tr("Claim a draw"), hint: tr("Play on, or end the game.") })],
  ["void", () => ({ label: tr("Claim no result"), hint: tr("Play on, or end the game.") })],
]);

/**
 * Returns the hint of the first word in the list that has a hint.
 * @param {string[]} words
 */
export const hintFor = (words) => words.map((word) => USUAL_WORDS.get(word)?.().hint).find(Boolean);

/**
 * @param {Session} session
 * @param {string} word
 */
function labelOf({ work }, word) {
  const own = new Map(Object.entries(presetOf(work).words ?? {}));
  return worded(own.get(word)) || (USUAL_WORDS.get(word)?.().label ?? (word.length > 1 ? word : word.toUpperCase()));
}

/**
 * Returns the points that do not look the same in all the scenes.
 * @param {number[]} points
 * @param {Scene[]} scenes
 */
function differing(points, scenes) {
  /** @type {(scene: Scene, point: number) => string} */
  const contents = (scene, point) =>
    [
      ...COLOURS.filter((colour) => scene[colour].includes(point)),
      ...Object.entries(scene.marks ?? {}).flatMap(([mark, marked]) => (marked.includes(point) ? [mark] : [])),
    ].join();
  return points.filter((point) => new Set(scenes.map((scene) => contents(scene, point))).size > 1);
}

/**
 * Puts in each word's button a picture of the board after that word is played. The pictures are cropped to the area in
 * which they differ.
 * @param {Session} session
 * @param {MoveEntry} entry
 * @param {HTMLElement[]} buttons
 */
async function illustrate(session, { parts }, buttons) {
  const { rules, work } = session;
  const previews = buttons.map(({ dataset }) => session.ask("preview", { move: [...parts, dataset.word ?? ""] }));
  const scenes = (await Promise.all(previews)).map(({ scene }) => scene);
  const points = differing(rules?.shape.points ?? [], scenes);
  if (!rules || !points.length) return;
  const shape = { ...rules.shape, flipped: work.flipped };
  buttons.forEach((button, at) => button.prepend(thumbnail(shape, scenes[at], points)));
}

/**
 * @param {Session} session
 * @param {MoveEntry} entry
 */
export function makeWords(session, entry) {
  let offered = "";
  entry.changed.listen(() => {
    if (!session.legal && entry.isOpen && !byId("chooser").firstChild) return;
    const { choices, parts, droppable } = entry;
    const words = wordsOf(choices).filter((word) => parts.length > 0 || !droppable.includes(word));
    const isPictured = words.length === choices.length && words.length > 1 && words.length <= MOST_PICTURED;
    // The buttons are rebuilt only if the words on offer change, to keep the focus.
    const labels = words.map((word) => labelOf(session, word));
    const offer = JSON.stringify([labels, isPictured && [parts, session.state?.at, session.work.flipped]]);
    if (offer === offered) return;
    offered = offer;
    const buttons = words.map((word, at) =>
      Object.assign(html("button", { "data-word": word }, labels[at]), { onclick: () => entry.pick(word) }),
    );
    setChildren(byId("words"), isPictured ? [] : buttons);
    setChildren(byId("chooser"), isPictured ? buttons : []);
    if (isPictured) session.attempt(() => illustrate(session, entry, buttons));
  });
}
