// Puts a move of several parts together, click by click. It knows no page: the playground and VS Code both use it.

/** @import { Colour, Scene } from "./scene.js" */

/** @typedef {number | string} Part A point or a word. */
/** @typedef {Part[]} Parts A move, or the start of one. */

/** @param {Parts} parts */
export const pointsOf = (parts) => parts.filter((part) => typeof part === "number");
/** @param {Parts} parts */
export const wordsOf = (parts) => parts.filter((part) => typeof part === "string");

/**
 * The parts that can come next in a legal move.
 * @param {Parts[]} legal
 * @param {Parts} picked
 */
export function choicesAfter(legal, picked) {
  const moves = legal.filter((move) => move.length > picked.length && picked.every((part, at) => move[at] === part));
  return [...new Set(moves.map((move) => move[picked.length]))];
}

/**
 * The parts after a click, and whether they are now to be played. They are once no legal move goes on from them, so an
 * illegal move is played too, and the rules can say why they refuse it.
 *
 * A part that cannot come next may mean something else: one that is already picked is taken back, with all after it, and
 * one that starts a longer move is picked in place of the rest.
 * @param {Parts[]} legal
 * @param {Parts} picked
 * @param {Part} part
 */
export function afterClick(legal, picked, part) {
  const goesOn = (/** @type {Parts} */ start) => choicesAfter(legal, start).length > 0;
  if (!choicesAfter(legal, picked).includes(part)) {
    if (picked.includes(part)) return { parts: picked.slice(0, picked.lastIndexOf(part)), isWhole: false };
    if (goesOn([part])) return { parts: [part], isWhole: false };
  }
  const parts = [...picked, part];
  return { parts, isWhole: !goesOn(parts) };
}

/**
 * The position with the start of a move drawn on it, and a dot on each point that can come next.
 * @param {Scene} scene
 * @param {Colour} colour The mover's.
 * @param {Parts} picked
 * @param {Parts} choices
 * @returns {Scene}
 */
export const withPicked = (scene, colour, picked, choices) => ({
  ...scene,
  move: { colour, path: pointsOf(picked), words: wordsOf(picked) },
  choices: pointsOf(choices),
});
