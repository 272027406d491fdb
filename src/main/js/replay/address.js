// The fragment of the page's address names a turn: #12 is move 12, #12+1 is the setup stones placed after it, and #12b
// is move 12 under the second of two compared programs.

/** @import { Turn } from "./recording.js" */

/**
 * The address is written after this delay, because browsers limit how often it may change and a held key would exceed
 * the limit.
 */
const PAUSE_MS = 150;
let timer = 0;

/**
 * Returns the index of the program (`run`) and of the turn (`place`) that the address names. If it names no turn,
 * `place` is Infinity, which callers clamp to the last turn.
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
