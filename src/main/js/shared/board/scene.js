// What a board can show, and what a move did to the stones.

/** @typedef {"black" | "white"} Colour */

/**
 * @typedef {object} Move
 * @property {Colour} colour
 * @property {number[]} path Its points in order, less any that are off the board.
 * @property {string[]} words Such as `pass` or `queen`.
 * @property {boolean} [refused] It is crossed out.
 */

/**
 * All but the stones may be left out. `dolduk.app.web.page.BoardScene` writes the first four.
 * @typedef {object} Scene
 * @property {number[]} black
 * @property {number[]} white
 * @property {Record<string, number[]>} [marks] The points of each character that the program shows.
 * @property {Move} [move] The last move, or the parts of one so far.
 * @property {Record<Colour, number[]>} [taken] Stones that have just gone.
 * @property {number[]} [choices] Points that can be played; each gets a dot.
 * @property {Record<number, string>} [labels] A short text on a point, in place of its marks.
 * @property {Record<number, number>} [heat] A point's tint, from 0 to 1.
 */

/** @type {Colour[]} */
export const COLOURS = ["black", "white"];

/**
 * The stones that were removed between two positions, and those that changed colour, each by its former colour.
 * A move that starts on one of the mover's stones carries pieces, so the mover's own are not counted as removed.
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
