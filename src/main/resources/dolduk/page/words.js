// Every word of the page's own. Each entry is a whole phrase, so that another language can order it as it likes.

import { KOREAN } from "./korean.js";

/** @import { Colour } from "./scene.js" */

export const SIDES = { black: "Black", white: "White" };
/** @param {number} number */
export const figure = (number) => number.toLocaleString("en");
/** @type {(count: number, noun: string) => string} */
const plural = (count, noun) => `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
/** @param {number} part */
const percent = (part) => Math.round(100 * part);

export const ENGLISH = {
  black: "black",
  white: "white",
  figure,

  // The board
  /** @type {(black: string[], white: string[]) => string} */
  board: (black, white) => `The board. Black: ${black.join(", ") || "none"}. White: ${white.join(", ") || "none"}.`,
  /** @type {(name: string, stone: Colour | undefined, canBePlayed: boolean) => string} */
  point: (name, stone, canBePlayed) => `${name}, ${stone ?? "empty"}${canBePlayed ? ", can be played" : ""}`,
  /** @type {(name: string, row: number, column: number) => string} */
  pointHint: (name, row, column) => `${name}: row ${row}, column ${column}`,
  /** @type {(member: string) => string} */
  remembered: (member) => `Showing ${member}, a remembered position`,
  /** @type {(member: string, move: number) => string} */
  gone: (member, move) => `Showing ${member} as it was at move ${move}`,

  // The header and the controls
  programs: "Rule program",
  cells: "Cells",
  cellsHint: "Draw the stones in cells, not on lines",
  numbers: "Numbers",
  numbersHint: "Count rows and columns as the program does, from the top left",
  dark: "Dark",
  game: "Game",
  turn: "Turn",
  first: "First turn (Home)",
  previous: "Previous turn (←)",
  next: "Next turn (→)",
  last: "Last turn (End)",
  /** @type {(from: number, to: number) => string} */
  loop: (from, to) => (from === to ? `Move ${to} can repeat for ever` : `Moves ${from} to ${to} can repeat for ever`),

  // The record
  /** @type {(result: string) => string} */
  recordedResult: (result) => `Result on record: ${result}`,
  comment: "The record's comment",

  // The verdict
  start: "Start",
  position: "The position",
  setup: "Setup stones",
  /** @type {(number: number, side: Colour, move: string) => string} */
  move: (number, side, move) => `Move ${number}: ${SIDES[side]} ${move}`,
  /** @type {(number: number, side: Colour) => string} */
  pass: (number, side) => `Move ${number}: ${SIDES[side]} passes`,
  refused: "Refused",
  error: "Error",
  /** @type {(count: number, colour: Colour) => string} */
  taken: (count, colour) => `${plural(count, `${colour} stone`)} removed.`,
  /** @type {(count: number, colour: Colour) => string} */
  turned: (count, colour) => `${plural(count, `${colour} stone`)} turned.`,
  /** @type {(side: Colour) => string} */
  stuck: (side) => `${SIDES[side]} had no legal move.`,
  output: "Displayed in this turn",

  // Notes. Those after the first are asked for by name, in dolduk.app.web.page.PageNote.
  numbered: "The bold numbers count rows from the top and columns from the left, as the program does.",
  /** @type {(kept: number) => string} */
  longGame: (kept) => `This game is long, so only its last ${figure(kept)} turns are recorded.`,
  /** @type {(moves: number) => string} */
  unplayed: (moves) => `The record goes on, with ${plural(moves, "move")} not played.`,
  noChart: "The program has too many labels for a flow chart.",
  longTurn: "This turn is very long, so only its beginning is lit.",
  longStoppedTurn: "This turn is very long, so only its beginning is lit, and its verdict is not explained.",
  /** @type {(all: number, kept: number) => string} */
  longOutput: (all, kept) => `Of the ${figure(all)} lines displayed in this turn, ${figure(kept)} are recorded.`,

  // The source
  source: "Source",
  held: "held",
  failed: "did not",
  fold: "Fold",
  foldHint: "Hide the lines that did not run in this turn",
  /** @type {(count: number) => string} */
  folded: (count) => `⋯ ${plural(count, "line")}`,
  unfoldHint: "Show these lines",
  /** @type {(count: number) => string} */
  times: (count) => `${figure(count)} times`,

  // The explanation
  why: "Why",
  whyLegend: "what led to the verdict",
  /** @type {(count: number) => string} */
  omitted: (count) => `${figure(count)} more tested, and not listed`,
  /** @type {(line: number, file: string) => string} */
  lineHint: (line, file) => `Show line ${line} of ${file}`,
  callHint: "Open this call",

  // The flow chart
  path: "Path",
  entry: "entry",
  /** @type {(names: string[]) => string} */
  reached: (names) => `This turn reached ${names.join(", ") || "nothing"}`,

  // The registers
  registers: "Registers",
  afterTurn: "after this turn",
  beforeRollback: "before the rollback",
  empty: "empty",
  notRecorded: "not recorded",
  /** @type {(count: number) => string} */
  earlier: (count) => `${figure(count)} earlier…`,
  /** @type {(count: number) => string} */
  moreNotRecorded: (count) => `${figure(count)} more not recorded`,
  deletedHint: "Deleted during this turn",
  goneHint: "Not there in this turn",
  /** @type {(count: number) => string} */
  stones: (count) => plural(count, "stone"),
  /** @type {(count: number) => string} */
  points: (count) => plural(count, "point"),

  // The report of a match.
  /** @param {string} program */
  matchTitle: (program) => `A match of ${program}`,
  results: "Results",
  aShare: "A wins",
  bShare: "B wins",
  blackShare: "Black wins",
  whiteShare: "White wins",
  drawsShare: "Draws",
  unfinishedShare: "Unfinished",
  /** @type {(part: number, low: number, high: number) => string} */
  share: (part, low, high) => `${percent(part)}% (${percent(low)} to ${percent(high)})`,
  lengths: "Games of each length",
  movesInGame: "moves in the game",
  branching: "Legal moves, on average",
  moveNumber: "number of the move",
  openings: "First moves",
  /** @type {(move: string, score: number, games: number) => string} */
  opening: (move, score, games) => `${move} scored ${percent(score)}% in ${plural(games, "game")}`,
  openingGames: "Where games began",
  openingGamesLegend: "The games whose first move started on each point.",
  openingScores: "How those games went",
  /** @param {Colour} side */
  openingScoresLegend: (side) => `${SIDES[side]}'s score, in per cent. A game that nobody won counts half.`,
};

/** @typedef {keyof typeof ENGLISH} Word */

/**
 * @template T
 * @param {{ en: T, ko: T }} both
 */
export const inPageLanguage = ({ en, ko }) => (document.documentElement.lang === "ko" ? ko : en);

/**
 * @template {Word} W
 * @param {W} word
 * @param {(typeof ENGLISH)[W] extends (...values: infer V) => string ? V : []} values
 */
export const say = (word, ...values) => sayNamed(word, values);

/**
 * The same for a name that comes from the markup or the data.
 * @param {string} word
 * @param {unknown[]} values
 * @param {Record<"en" | "ko", Record<string, string | Function>>} [own] Another page's words, which come before these.
 * @returns {string}
 */
export function sayNamed(word, values = [], own = undefined) {
  const entry =
    (own && inPageLanguage(own)[word]) ?? inPageLanguage({ en: ENGLISH, ko: KOREAN })[/** @type {Word} */ (word)];
  if (entry === undefined) throw new Error(`There are no words for ${word}.`);
  return typeof entry === "string" ? entry : Reflect.apply(entry, null, values);
}

/**
 * Words the markup: `data-text`, `data-title` and `data-label` name an element's text, tooltip and spoken name.
 * @param {(word: string) => string} wordFor
 */
export function fillInWords(wordFor = sayNamed) {
  for (const element of document.querySelectorAll("[data-text], [data-title], [data-label]")) {
    const { text, title, label } = /** @type {HTMLElement} */ (element).dataset;
    if (text) element.textContent = wordFor(text);
    if (title) element.setAttribute("title", wordFor(title));
    if (label) element.setAttribute("aria-label", wordFor(label));
  }
}
