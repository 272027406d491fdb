// What can be asked of the interpreter, and what it answers. `dolduk.app.web.playground.PlaygroundService` is the other end.

/** @import { Shape } from "../shared/board/layout.js" */
/** @import { Parts } from "../shared/board/picking.js" */
/** @import { Colour, Move, Scene } from "../shared/board/scene.js" */
/** @import { Reasons } from "../shared/reasons.js" */
/** @import { Work } from "./work.js" */

/** @typedef {{ file: string, line: number, from: number, to: number }} Place */
/** @typedef {{ file: string, line: number }} Breakpoint */
/** @typedef {{ severity: string, message: string, hint: string, place?: Place, where?: string }} Problem */
/** @typedef {{ name: string, value: string, usual: string, choices: string[] }} Option */
/** @typedef {{ place: Place, paragraphs: { parts: string[], preformatted: boolean }[] }} Hover */

/**
 * @typedef {object} Rules
 * @property {Shape} shape
 * @property {string} declared The program's own board.
 * @property {string} board The one in play, in the same words.
 * @property {boolean} takesMoves False if it judges a position.
 * @property {Option[]} options
 * @property {Record<string, string>} used The texts that it uses, by their names.
 */

/**
 * @typedef {object} State
 * @property {Scene} scene
 * @property {Colour} side
 * @property {string} stop A `StopKind`, such as `waiting` or `over`.
 * @property {boolean} inTurn
 * @property {string | null} result
 * @property {string[]} output
 * @property {string} record The whole line, as a work keeps it.
 * @property {string[]} moves The names of its moves.
 * @property {number} at How many of them have been played.
 * @property {Why | null} why Of a move that has just been refused, or has failed.
 * @property {string[]} notes
 * @property {Breakpoint[]} breakpoints Those that have a statement to stop at.
 */

/**
 * @typedef {object} Why
 * @property {string} verdict
 * @property {boolean} accepted
 * @property {string} hint
 * @property {Place | null} place
 * @property {Move | null} move
 * @property {number[]} points
 * @property {Reasons<Place, number[]>} reasons
 */

/** @typedef {{ text: string, place: Place | null }} Located */
/** @typedef {{ text: string, points: number[], scene: Scene | null }} Value */

/**
 * @typedef {object} Machine
 * @property {Place | null} place
 * @property {string} line The text of the line at that place.
 * @property {string[]} latest What the last step changed and decided.
 * @property {Located[]} frames
 * @property {Located[]} jumps
 * @property {Value[]} variables
 * @property {{ name: string, earlier: number, members: Value[] }[]} registers
 */

/**
 * A search's answer, or what it knows so far.
 * @typedef {object} Finding
 * @property {string[]} lines
 * @property {number} done The states met, or the games played.
 * @property {string | null} record A game that shows the answer.
 * @property {Parts} [move]
 */

/**
 * Each request's fields and its reply. Those without a work or a text are about the game that was opened last.
 * @typedef {object} Requests
 * @property {[{ text: string }, { tokens: [from: number, to: number, kind: string][] }]} colours
 * @property {[{ bytes: string }, { text: string }]} decode Reads a file's bytes, given in Base64, as text.
 * @property {[{ work: Work }, { problems: Problem[] }]} check
 * @property {[{ work: Work, file: string, offset: number }, { hover: Hover | null }]} hover
 * @property {[{ work: Work }, { board: string, warnings: Problem[] }]} fits Fails if the work would not open.
 * @property {[{ work: Work, name: string, bytes: string }, { work: Work, warnings: Problem[] }]} read
 * @property {[{ work: Work }, { rules: Rules, state: State, warnings: Problem[] }]} open
 * @property {[{ move: Parts | string, stepwise?: boolean, colour?: Colour }, State]} play
 * @property {[{ at: number }, State]} goTo
 * @property {[{ mode: string }, State]} step
 * @property {[{}, State]} back
 * @property {[{}, State]} rewind
 * @property {[{ lines: Breakpoint[] }, State]} breakpoints
 * @property {[{}, { moves?: Parts[], failed?: string, problem?: Problem }]} legal
 * @property {[{}, Machine]} machine
 * @property {[{}, Why]} why
 * @property {[{ text: string }, { lines: string[], points: number[] }]} evaluate
 * @property {[{}, { ending: string, text: string }]} save
 * @property {[{ work: Work }, Finding]} solve
 * @property {[{ work: Work }, Finding]} cycle
 * @property {[{ work: Work, player: string, seed: number }, Finding]} best
 * @property {[{ work: Work, games: number, seed: number }, Finding]} playout
 * @property {[{ work: Work, a: string, b: string, games: number, seed: number }, Finding]} match
 */

/**
 * What `PlaygroundPage` puts in the page.
 * @typedef {object} Data
 * @property {Record<string, string>} library Each shipped text, by its name.
 * @property {Record<string, string>} resources
 * @property {string[]} games
 * @property {Work} [opening]
 * @property {string} worker Its script.
 * @property {string} interpreter WebAssembly, zipped and in Base64.
 */

/** @type {Data} */
export const DATA = JSON.parse(document.getElementById("data")?.textContent ?? "");
