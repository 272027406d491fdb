// This module builds a move click by click from its parts, which are points and words: E7-E8-queen has three. It uses
// no DOM, so the VS Code extension shares it.

/** @import { Colour, Scene } from "./scene.js" */

/** @typedef {number | string} Part A point or a word. */
/** @typedef {Part[]} Parts A move, or the start of one. */

/** @param {Parts} parts */
export const pointsOf = (parts) => parts.filter((part) => typeof part === "number");
/** @param {Parts} parts */
export const wordsOf = (parts) => parts.filter((part) => typeof part === "string");

/**
 * Returns the parts that can follow the picked ones in a legal move.
 * @param {Parts[]} legal
 * @param {Parts} picked
 */
export function choicesAfter(legal, picked) {
  const moves = legal.filter((move) => move.length > picked.length && picked.every((part, at) => move[at] === part));
  return [...new Set(moves.map((move) => move[picked.length]))];
}

/**
 * Returns the picked parts after a click, and whether they make a whole move. They do when no legal move continues
 * them. An illegal move therefore counts as whole too, so that it is played and the rules can say why they refuse it.
 *
 * A click on a part that cannot come next has two special meanings. If the part is already picked, it and all later
 * parts are taken back. If it is the first part of a longer move, the picking starts again from it.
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
 * Returns the scene with the picked parts drawn on it, and a dot on each point that can come next.
 * @param {Scene} scene
 * @param {Colour} colour The colour of the player who is moving.
 * @param {Parts} picked
 * @param {Parts} choices
 * @returns {Scene}
 */
export const withPicked = (scene, colour, picked, choices) => ({
  ...scene,
  move: { colour, path: pointsOf(picked), words: wordsOf(picked), unfinished: true },
  choices: pointsOf(choices),
});
