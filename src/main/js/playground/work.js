// A work is a program and a game as plain data. This module validates works, and packs them into links.

import { COLOURS } from "../shared/board/scene.js";
import { fromBase64, piped, toBase64 } from "./bytes.js";
import { DATA } from "./protocol.js";

/** @import { Colour } from "../shared/board/scene.js" */

/**
 * A game is the part of a work that a new game replaces, with the settings under which it was played.
 * `dolduk.app.web.playground.Work` explains the fields that have no comment here.
 * @typedef {object} Game
 * @property {string} board
 * @property {Record<string, string>} options
 * @property {number | null} komi
 * @property {string} record
 * @property {number} at
 * @property {Record<string, string>} info
 * @property {Colour | ""} resigned The side that resigned after the record's last move.
 * @property {boolean} marking Whether the players have begun to mark dead stones, and are not yet done.
 * @property {string} origin The name of the file that the game came from, if that file may hold more than `record`
 *   does.
 */

/**
 * @typedef {object} Workspace
 * @property {string} name
 * @property {string} source
 * @property {Record<string, string>} files
 * @property {string} declared The board that the program declared when it last ran.
 * @property {Record<Colour, string>} players
 * @property {boolean} wantsOpponent Whether the computer is to take the side that is not to move, once the game is
 *   open.
 * @property {boolean} flipped
 * @property {Game[]} earlier The games that a new game has replaced, the latest first.
 */

/** @typedef {Workspace & Game} Work */

export const PERSON = "person";
export const USUAL_COMPUTER = "mcts:1s";
const COMPUTERS = ["random", "mcts:0.2s", USUAL_COMPUTER, "mcts:4s"];
export const TWO_PEOPLE = { black: PERSON, white: PERSON };
/** @type {Partial<Game>} */
export const NO_GAME = { record: "", at: 0, info: {}, resigned: "", marking: false, origin: "" };
const EARLIER_GAMES_KEPT = 50;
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
 * Tells whether a work's program is a shipped one, unchanged.
 * @param {Work} work
 */
export const isShipped = ({ name, source }) => source === shippedText(name);

/**
 * Returns the default settings of the shipped program that has the work's name, or an empty object if there is no such
 * program.
 * @param {Work} work
 */
export const presetOf = ({ name }) => DATA.gallery.find(({ game }) => game === gameName(name))?.preset ?? {};

/** @type {(value: unknown) => string} */
const text = (value) => (typeof value === "string" ? value : "");
/** @type {(value: unknown) => Record<string, string>} */
const texts = (value) => Object.fromEntries(Object.entries(value ?? {}).map(([key, each]) => [key, text(each)]));

/**
 * @param {any} data
 * @returns {Game}
 */
export const asGame = (data) => ({
  board: text(data.board),
  options: texts(data.options),
  komi: Number.isFinite(data.komi) ? data.komi : null,
  record: text(data.record),
  at: Number.isInteger(data.at) ? Math.max(0, Math.min(data.at, LAST_MOVE)) : 0,
  info: texts(data.info),
  resigned: COLOURS.includes(data.resigned) ? data.resigned : "",
  marking: data.marking === true,
  origin: text(data.origin),
});

/**
 * Makes a valid work from untrusted data, with defaults for missing or wrong fields. Data without a source stands for
 * the shipped program of its name.
 * @param {any} data
 * @returns {Work}
 */
export function asWork(data) {
  /** @type {(colour: Colour) => string} */
  const player = (colour) => (COMPUTERS.includes(data.players?.[colour]) ? data.players[colour] : PERSON);
  const source = data.source ?? shippedText(text(data.name));
  if (typeof source !== "string") throw new TypeError("there is no program");
  return {
    name: text(data.name).slice(0, 200) || "game.rule",
    source: source.replace(/\r\n?/g, "\n"),
    files: texts(data.files),
    declared: text(data.declared),
    ...asGame(data),
    players: { black: player("black"), white: player("white") },
    wantsOpponent: data.wantsOpponent === true,
    flipped: data.flipped === true,
    earlier: Array.isArray(data.earlier) ? data.earlier.map(asGame) : [],
  };
}

/**
 * Tells whether a game has any moves or setup stones.
 * @param {Game} game
 */
export const hasBegun = ({ record }) => /^(?!@coords|@to-move)./m.test(record);

/**
 * Returns the moves of a game's record, without their numbers and colours.
 * @param {Game} game
 */
export const movesOf = ({ record }) => [...record.matchAll(/^\d+\. (?:\w+: )?(.*)/gm)].map(([, move]) => move);

/**
 * Returns the work's earlier games, with its current game added at the front if that game has begun.
 * @param {Work} work
 */
export const withGameAside = (work) =>
  [...(hasBegun(work) ? [asGame(work)] : []), ...work.earlier].slice(0, EARLIER_GAMES_KEPT);

/**
 * Returns the colour of the only person who plays, or null if both sides are people or neither is.
 * @param {Work} work
 */
export function lonePerson({ players }) {
  const people = COLOURS.filter((colour) => players[colour] === PERSON);
  return people.length === 1 ? people[0] : null;
}

/**
 * Returns this page's address with the work packed into it. The link leaves out the earlier games, the name of the
 * game's file, and the text of an unchanged shipped program.
 * @param {Work} work
 */
export async function linkTo(work) {
  const source = isShipped(work) ? undefined : work.source;
  const json = JSON.stringify({ ...work, source, earlier: undefined, origin: undefined });
  const packed = toBase64(await piped(new TextEncoder().encode(json), new CompressionStream("deflate")));
  return location.href.split("#")[0] + LINK + packed.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * Tells whether a text is a link to a work, or just the part of such a link that starts at the #.
 * @param {string} address
 */
export const isLink = (address) => address.trim().split(/\s/, 1)[0].includes(LINK);

/**
 * Returns the work that a link carries, and throws if the link is damaged.
 * @param {string} link
 */
export async function linkedWork(link) {
  const packed = link.split(LINK)[1].replaceAll("-", "+").replaceAll("_", "/");
  const json = await piped(fromBase64(packed), new DecompressionStream("deflate"), LONGEST_LINKED);
  return asWork(JSON.parse(new TextDecoder().decode(json)));
}
