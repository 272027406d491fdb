// This module defines what a board can show, and works out what a move did to the stones.

/** @import { Dressing } from "./look.js" */

/** @typedef {"black" | "white"} Colour */

/**
 * @typedef {object} Move
 * @property {Colour} colour
 * @property {number[]} path The move's points in order, without any that are off the board.
 * @property {string[]} words The parts of the move that are words, such as `pass` or `queen`.
 * @property {boolean} [refused] A refused move is drawn crossed out.
 * @property {boolean} [unfinished] Whether more parts are to come.
 */

/**
 * @typedef {object} Agreement What the players agreed on as a game ended, as `dolduk.app.web.page.AgreedPoints` writes it.
 * @property {number[]} points The stones among these points are dead, and the empty ones are nobody's.
 * @property {Record<Colour, number[]>} territory
 */

/**
 * A scene is everything that is drawn over the empty board. `dolduk.app.web.page.BoardScene` writes its first six
 * properties.
 * @typedef {object} Scene
 * @property {number[]} black
 * @property {number[]} white
 * @property {Record<string, number[]>} [marks] The points of each character that the program shows.
 * @property {string[]} [numbers] A line of text for each count that the program keeps beside the board, such as men in
 * hand.
 * @property {Dressing} [dressing]
 * @property {Move} [move] The last move, or the parts of one so far.
 * @property {Record<Colour, number[]>} [taken] The stones that the last move removed.
 * @property {number[]} [changed] The stones whose colour the last move changed, and any that it placed if the move
 *   names no point.
 * @property {Agreement} [agreement]
 * @property {number[]} [choices] Points that can be played; each gets a dot.
 * @property {number[]} [movable] Points whose pieces can be dragged.
 * @property {Record<number, string>} [labels] A short text on a point, in place of its marks.
 * @property {Record<number, number>} [heat] A point's tint, from 0 to 1.
 */

/** @type {Colour[]} */
export const COLOURS = ["black", "white"];

/**
 * Returns the stones that were removed between two positions, and those that changed colour, under their former colour.
 * A move that starts on one of the mover's stones moves a piece, so the mover's own stones do not count as removed
 * then.
 * @param {Scene} before
 * @param {Scene} after
 */
export function changes(before, after) {
  const { move } = after;
  const carrier = move && move.path.length > 1 && before[move.colour].includes(move.path[0]) ? move.colour : null;
  const occupied = new Set([...after.black, ...after.white]);
  /** @type {Record<"taken" | "turned", Record<Colour, number[]>>} */
  const found = { taken: { black: [], white: [] }, turned: { black: [], white: [] } };
  for (const colour of COLOURS.filter((each) => each !== carrier)) {
    const kept = new Set(after[colour]);
    for (const point of before[colour].filter((each) => !kept.has(each))) {
      const wasLandedOn = carrier !== null && move?.path.includes(point);
      found[occupied.has(point) && !wasLandedOn ? "turned" : "taken"][colour].push(point);
    }
  }
  return found;
}

/**
 * Returns the scene `after`, with the stones that its move removed or changed since the scene `before`.
 * @param {Scene} before
 * @param {Scene} after
 * @returns {Scene}
 */
export function withChanges(before, after) {
  const { taken, turned } = changes(before, after);
  const { move } = after;
  const placed = move?.path.length === 0 ? after[move.colour].filter((at) => !before[move.colour].includes(at)) : [];
  return { ...after, taken, changed: [...new Set([...turned.black, ...turned.white, ...placed])] };
}
