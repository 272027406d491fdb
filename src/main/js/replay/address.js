// The end of the page's address names a turn: #12 is move 12, #12+1 the setup stones after it, and #12b move 12 under
// the second program.

/** @import { Turn } from "./recording.js" */

/** Browsers limit how often a page may change its address, and a held key would pass that. */
const PAUSE_MS = 150;
let timer = 0;

/**
 * A place that the address does not name is the last.
 * @param {{ turns: Turn[] }[]} runs
 */
export function readAddress(runs) {
  const [, number, later = 0, second] = /^#(\d+)(?:\+(\d+))?(b)?$/.exec(location.hash) ?? [];
  const run = second && runs.length > 1 ? 1 : 0;
  const found = runs[run].turns.findIndex((turn) => turn.number === Number(number));
  return { run, place: found < 0 ? Infinity : found + Number(later) };
}

/**
 * @param {number} run
 * @param {Turn[]} turns
 * @param {number} place
 */
export function writeAddress(run, turns, place) {
  const { number } = turns[place];
  const later = place - turns.findIndex((turn) => turn.number === number);
  clearTimeout(timer);
  timer = window.setTimeout(
    () => history.replaceState(null, "", `#${number}${later ? `+${later}` : ""}${run ? "b" : ""}`),
    PAUSE_MS,
  );
}
