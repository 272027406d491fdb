// A work is a program and a game as plain data. This module validates works, and packs them into links.

import { fromBase64, piped, toBase64 } from "./bytes.js";
import { DATA } from "./protocol.js";

/** @import { Colour } from "../shared/board/scene.js" */

/**
 * `dolduk.app.web.playground.Work` explains the fields, except for `players`, which only the page uses.
 * @typedef {object} Work
 * @property {string} name
 * @property {string} source
 * @property {Record<string, string>} files
 * @property {string} board
 * @property {Record<string, string>} options
 * @property {number} komi
 * @property {string} record
 * @property {number} at
 * @property {Record<Colour, string>} players
 */

export const PERSON = "person";
export const COMPUTERS = /** @type {const} */ (["random", "mcts:0.2s", "mcts:1s", "mcts:4s"]);
export const NO_GAME = { record: "", at: 0 };
/** `at` is clamped to this value, because the interpreter reads it as a Java int. */
const LAST_MOVE = 2 ** 31 - 1;

const LINK = "#play=";
const LONGEST_LINKED = 16 << 20;

/** @param {string} name The file name of a program. */
export const gameName = (name) => name.replace(/\.rule$/, "");

/** @param {string} name */
function shippedText(name) {
  const game = gameName(name);
  return Object.hasOwn(DATA.library, game) ? DATA.library[game] : undefined;
}

/**
 * Makes a valid work from untrusted data, with defaults for missing or wrong fields. Data without a source stands for
 * the shipped program of its name.
 * @param {any} data
 * @returns {Work}
 */
export function asWork(data) {
  /** @type {(value: unknown) => string} */
  const text = (value) => (typeof value === "string" ? value : "");
  /** @type {(value: unknown) => Record<string, string>} */
  const texts = (value) => Object.fromEntries(Object.entries(value ?? {}).map(([key, each]) => [key, text(each)]));
  /** @type {(colour: Colour) => string} */
  const player = (colour) => (COMPUTERS.includes(data.players?.[colour]) ? data.players[colour] : PERSON);
  const source = data.source ?? shippedText(text(data.name));
  if (typeof source !== "string") throw new TypeError("there is no program");
  return {
    name: text(data.name).slice(0, 200) || "game.rule",
    source: source.replace(/\r\n?/g, "\n"),
    files: texts(data.files),
    board: text(data.board),
    options: texts(data.options),
    komi: Number.isFinite(data.komi) ? data.komi : 0,
    record: text(data.record),
    at: Number.isInteger(data.at) ? Math.max(0, Math.min(data.at, LAST_MOVE)) : 0,
    players: { black: player("black"), white: player("white") },
  };
}

/**
 * Returns this page's address with the work packed into it. The text of an unchanged shipped program is left out.
 * @param {Work} work
 */
export async function linkTo(work) {
  const json = JSON.stringify({ ...work, source: work.source === shippedText(work.name) ? undefined : work.source });
  const packed = toBase64(await piped(new TextEncoder().encode(json), new CompressionStream("deflate")));
  return location.href.split("#")[0] + LINK + packed.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Removes the link from the page's address and returns its work, or null if there is none. A damaged link throws. */
export async function linkedWork() {
  if (!location.hash.startsWith(LINK)) return null;
  const packed = location.hash.slice(LINK.length).replaceAll("-", "+").replaceAll("_", "/");
  history.replaceState(null, "", location.href.split("#")[0]);
  const json = await piped(fromBase64(packed), new DecompressionStream("deflate"), LONGEST_LINKED);
  return asWork(JSON.parse(new TextDecoder().decode(json)));
}
