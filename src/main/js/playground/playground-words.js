// The playground's words, beyond those that it shares with the replay page. Each entry is a whole phrase, so that another
// language can order it as it likes.

import { figure, sayNamed as sayShared, SIDES } from "../../resources/dolduk/page/words.js";
import { KOREAN } from "./playground-korean.js";

/** @import { Colour } from "./shared.js" */

export const ENGLISH = {
  /** @type {(name: string) => string} */
  title: (name) => `${name} · Dolduk`,
  unsupported:
    "This browser cannot run the playground, which needs WebAssembly with garbage collection. Try a recent Chrome, Edge or Firefox.",

  // The first visit
  help: "Help",
  welcome: "Dolduk is a language for the rules of board games. This board obeys the program on this page.",
  welcomePlay: "Play.",
  welcomePlayText: "Click the board, against a friend or the computer. The list above has other games.",
  welcomeWhy: "Ask why.",
  welcomeWhyText: "Try a move that is not allowed, and see the lines and stones that refuse it.",
  welcomeEdit: "Change a rule.",
  welcomeEditText: "The game follows as you type. Click a line's number to pause there.",
  welcomeShare: "Share it.",
  welcomeShareText: "A link carries the rules and the moves. Your work stays in this browser.",
  credits: "This page includes CodeMirror (MIT licence), TeaVM and Gson (Apache 2.0), and ANTLR's runtime (BSD).",
  dismiss: "Got it",

  // Work in and out
  picker: "The game to play",
  games: "Games",
  yourWork: "Your work",
  /** @type {(name: string, begun: Date) => string} */
  ownWork: (name, begun) => `${name}, ${begun.toLocaleString("en", { dateStyle: "medium", timeStyle: "short" })}`,
  forget: "Delete",
  /** @type {(name: string) => string} */
  reallyForget: (name) => `Delete this copy of ${name}, and its game, from this browser?`,
  unsaved: "This browser is not keeping your work. Save it, or make a link, before you leave.",
  open: "Open…",
  openTitle: "Open a program or a game",
  openHint:
    "A program ends in .rule. Any other file is read as a game under the present rules: SGF, PDN, a list of moves, an omok board and more. You can also drop a file on the page, or paste onto it.",
  chooseFiles: "Files",
  pasteHere: "Or paste a record or a board",
  pastedName: "pasted text",
  readPasted: "Read it",
  close: "Close",
  /** @type {(name: string) => string} */
  tooLarge: (name) => `${name} is larger than 16 MB, which is the limit here.`,
  /** @type {(name: string) => string} */
  unreadable: (name) => `${name} could not be read.`,
  saveGame: "Save game",
  saveProgram: "Save",
  saveProgramHint: "Save the program as a file",
  share: "Share",
  shareTitle: "A link to these rules and moves",
  local:
    "This page is a file on your computer, so the link works only here. Put the page on a web site, or send it along with the part from # on.",
  copy: "Copy",
  copied: "Copied.",
  notCopied: "The browser would not copy it. It is selected, so copy it by hand.",
  badLink: "This link is damaged, or was cut short. Your own work is as it was.",

  // The game
  game: "The game",
  /** @type {(side: Colour) => string} */
  toMove: (side) => `${SIDES[side]} to move`,
  /** @type {(side: Colour) => string} */
  stuck: (side) => `${SIDES[side]} has no legal move, and the program gives no result`,
  over: "The game ended with no result.",
  judged: "The program has judged this position",
  paused: "Paused in a turn",
  unstarted: "The program has not started",
  broken: "The game cannot run",
  loading: "Starting…",
  thinking: "The computer is thinking…",
  working: "Still running…",
  stop: "Stop",
  stopped: "Stopped before the game was ready.",
  remembered: "A remembered position",
  output: "What the program has displayed",
  undo: "Undo",
  redo: "Redo",
  slider: "The move",
  /** @type {(at: number, length: number, name: string | undefined) => string} */
  counter: (at, length, name) => `${figure(at)} / ${figure(length)}${name ? ` · ${name}` : ""}`,
  newGame: "New game",
  computer: "Computer's move",
  computerHint: "Have the computer play this move",
  cancel: "Cancel the move",
  /** @type {(word: string) => string} */
  playWord: (word) => `Play ${word}`,
  typeMove: "Type a move, such as D4, and press Enter",
  showLegal: "Legal moves",
  lay: "The stone to lay",
  layInTurn: "Lay in turn",
  layBlack: "Lay black",
  layWhite: "Lay white",
  /** @type {(message: string, mend: string) => string} */
  withMend: (message, mend) => `${message}; ${mend}`,
  /** @type {(move: string, message: string) => string} */
  inTrying: (move, message) => `in trying ${move}: ${message}`,
  tooDeep: "this goes deeper than the browser's stack allows",
  tooDeepMend: "look for a deep recursion or a very long expression",
  /** @type {(fault: string) => string} */
  crashed: (fault) => `The interpreter failed, and will start again: ${fault}`,

  // Settings
  setup: "Game",
  black: SIDES.black,
  white: SIDES.white,
  person: "A person",
  random: "Computer: at random",
  "mcts:0.2s": "Computer: quick",
  "mcts:1s": "Computer: 1 second",
  "mcts:4s": "Computer: 4 seconds",
  board: "Board",
  boardHint:
    "9, 7x9, 9 by 9 torus, 11 by 11 hex or hexagon 5, in place of the program's own board. Changing it starts a new game.",
  komi: "Komi",

  // The editor
  rules: "Rules",
  sourceFile: "The file on show",
  /** @type {(name: string) => string} */
  usedFile: (name) => `${name} (read only)`,
  /** @type {(count: number) => string} */
  checked: (count) => (count === 0 ? "No problems" : count === 1 ? "1 problem" : `${figure(count)} problems`),

  // Why
  whyHint: "Click a point that cannot be played, or play a move, to see how the rules judged it.",

  // The debugger
  debug: "Debug",
  debugHint: "Click a line's number, or press F9 on it, and play a move. Or step back into the last one.",
  rewind: "Rewind",
  rewindHint: "Backwards to the last breakpoint",
  back: "Back",
  backHint: "One statement backwards",
  into: "Step",
  intoHint: "One statement, into calls too",
  next: "Next",
  nextHint: "One statement, over calls",
  out: "Out",
  outHint: "Until this call returns",
  jump: "Goto",
  jumpHint: "To the next goto that is taken",
  resume: "Continue",
  resumeHint: "To a breakpoint, or the end of the turn",
  stepwise: "Pause at each move",
  frames: "Calls",
  jumps: "Gotos",
  variables: "Variables",
  registers: "Registers",
  /** @type {(count: number) => string} */
  earlier: (count) => `${figure(count)} earlier`,

  // Expressions
  evaluate: "Evaluate",
  expression: "An expression",
  evaluateHint: "An expression of the language, such as ALL(p). Its points are lit, and it follows the game.",

  // Questions
  ask: "Ask",
  solve: "Who wins?",
  solveHint: "solve: prove the result of best play from this position",
  cycle: "Can it go on for ever?",
  cycleHint: "cycle: find an endless game, or prove that there is none",
  match: "Match",
  matchHint: "match: play A against B, who take each colour in turn",
  playout: "Random games",
  playoutHint: "playout: count the results of random games",
  gameCount: "Games",
  playerA: "A",
  playerB: "B",
  playerHint: "random, mcts:2000, mcts:0.5s or perfect",
  progress: "Progress",
  /** @type {(count: number) => string} */
  statesMet: (count) => `${figure(count)} states`,
  /** @type {(count: number, wanted: number) => string} */
  gamesPlayed: (count, wanted) => `${figure(count)} of ${figure(wanted)} games`,
  /** @type {(count: string) => string} */
  stoppedAfter: (count) => `Stopped after ${count}.`,
  showFinding: "Put this game on the board",
};

/**
 * @template {keyof typeof ENGLISH} W
 * @param {W} word
 * @param {(typeof ENGLISH)[W] extends (...values: infer V) => string ? V : []} values
 */
export const say = (word, ...values) => sayNamed(word, values);

/**
 * The same for a name that comes from the markup.
 * @param {string} word
 * @param {unknown[]} values
 * @returns {string}
 */
export const sayNamed = (word, values = []) => sayShared(word, values, { en: ENGLISH, ko: KOREAN });
