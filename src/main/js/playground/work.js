// A program and a game as plain data, and the link that carries them.

import { fromBase64, piped, toBase64 } from "./bytes.js";
import { DATA } from "./protocol.js";

/** @import { Colour } from "../shared/board/scene.js" */

/**
 * `dolduk.app.web.playground.Work` explains the fields, but for the players, which are the page's own affair.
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
/** For `at`: the end of any game. */
export const LAST_MOVE = 2 ** 31 - 1;

const LINK = "#play=";
const LONGEST_LINKED = 16 << 20;

/** @param {string} name A program's. */
export const gameName = (name) => name.replace(/\.rule$/, "");

/** @param {string} name */
export function shippedText(name) {
  const game = gameName(name);
  return Object.hasOwn(DATA.library, game) ? DATA.library[game] : undefined;
}

/**
 * A whole work from data that may lack fields, or hold anything. Without a source it is the shipped program of its name.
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
 * This page's address with the work in it. A shipped program goes by its name.
 * @param {Work} work
 */
export async function linkTo(work) {
  const json = JSON.stringify({ ...work, source: work.source === shippedText(work.name) ? undefined : work.source });
  const packed = toBase64(await piped(new TextEncoder().encode(json), new CompressionStream("deflate")));
  return location.href.split("#")[0] + LINK + packed.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** The work in the page's address, or null if it has none. It throws for a damaged link. */
export async function linkedWork() {
  if (!location.hash.startsWith(LINK)) return null;
  const packed = location.hash.slice(LINK.length).replaceAll("-", "+").replaceAll("_", "/");
  history.replaceState(null, "", location.href.split("#")[0]);
  const json = await piped(fromBase64(packed), new DecompressionStream("deflate"), LONGEST_LINKED);
  return asWork(JSON.parse(new TextDecoder().decode(json)));
}
