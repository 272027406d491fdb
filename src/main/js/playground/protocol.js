// These types describe the requests to `dolduk.app.web.playground.PlaygroundService`, and its replies.
// A "work" is a rule program together with a game. A move's "parts" are its points and words, and the "agreed" points
// are those that the players name when a game ends, such as the dead stones in Go.

/** @import { Shape } from "../shared/board/layout.js" */
/** @import { Wording } from "../shared/board/look.js" */
/** @import { Parts } from "../shared/board/picking.js" */
/** @import { Agreement, Colour, Move, Scene } from "../shared/board/scene.js" */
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
 * @property {string} declared The board that the program declares, such as `9 by 9`.
 * @property {string} board The board in play, written in the same way.
 * @property {boolean} takesMoves It is false for a program that only judges one position.
 * @property {boolean} scores Whether the program counts a score, to which a komi could be added.
 * @property {number} komi The komi in play.
 * @property {0 | 1 | null} pairedFrom If the notation numbers moves in pairs, this is the first move's place in its pair.
 * @property {Option[]} options
 * @property {Record<string, string>} used The text of each file that the program uses, by its name.
 */

/**
 * @typedef {object} State
 * @property {Scene} scene
 * @property {Colour} side
 * @property {string} stop A `StopKind`, such as `waiting` or `over`.
 * @property {boolean} inTurn
 * @property {string | null} result
 * @property {Colour | null} winner
 * @property {Count | null} count It is given if the game has ended with points for the players to agree on.
 * @property {Record<Colour, number> | null} score Each side's final points, without the komi.
 * @property {string[]} output
 * @property {string} record The whole game as a move list, including moves that were undone.
 * @property {string[]} moves The name of each move in the record.
 * @property {number} at How many of those moves have been played.
 * @property {Why | null} why The explanation, if a move has just been refused or has failed.
 * @property {string[]} notes
 * @property {Breakpoint[]} breakpoints The breakpoints that have a statement to stop at.
 */

/**
 * @typedef {object} Count
 * @property {Agreement} agreement
 * @property {boolean} isAgreed It is false until the players have confirmed their choice of points, which may be empty.
 */

/**
 * @typedef {object} Why
 * @property {string} verdict
 * @property {string} plain The verdict for a player, with none of the program's code.
 * @property {boolean} misfit Whether the move was not of a kind that the program asked for.
 * @property {boolean} incomplete Whether the move stopped where the program wanted another part.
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
 * A finding is the final answer of a search, or a report of its progress.
 * @typedef {object} Finding
 * @property {string[]} lines
 * @property {number} done The states met, or the games played.
 * @property {string | null} record A game that shows the answer.
 * @property {Parts} [move]
 * @property {boolean} [resigns] Whether the player would rather resign than play that move.
 */

/**
 * Each property pairs a request's fields with its reply. A request with no work, text or bytes of its own refers to the
 * game that was opened last.
 * @typedef {object} Requests
 * @property {[{ text: string }, { tokens: [from: number, to: number, kind: string][] }]} colours
 * @property {[{ name: string, bytes: string }, { text: string }]} decode It reads a file's bytes, given in Base64, as text.
 * @property {[{ work: Work }, { problems: Problem[] }]} check
 * @property {[{ work: Work, file: string, offset: number }, { hover: Hover | null }]} hover
 * @property {[{ work: Work }, { board: string, warnings: Problem[] }]} fits It fails if the work would not open.
 * @property {[{ work: Work, name: string, bytes: string }, { work: Work, annotated: boolean, warnings: Problem[] }]} read
 * @property {[{ text: string }, { isProgram: boolean }]} recognise
 * @property {[{ work: Work }, { rules: Rules, state: State, warnings: Problem[] }]} open
 * @property {[{ move: Parts | string, stepwise?: boolean, colour?: Colour }, State]} play
 * @property {[{}, State]} state
 * @property {[{ move: Parts }, { scene: Scene }]} preview It gives the board as it is after the first parts of a move.
 * @property {[{ point?: number }, State]} agree It adds or removes an agreed point. If no point is given, it confirms
 *   the current ones.
 * @property {[{}, State]} guessDead It marks the stones that the computer takes to be dead.
 * @property {[{}, State]} cut It drops the moves that were undone.
 * @property {[{ at: number }, State]} goTo
 * @property {[{ mode: string }, State]} step
 * @property {[{}, State]} back
 * @property {[{}, State]} rewind
 * @property {[{ lines: Breakpoint[] }, State]} breakpoints
 * @property {[{}, { moves?: Parts[], failed?: string, problem?: Problem }]} legal
 * @property {[{}, Machine]} machine
 * @property {[{}, Why]} why
 * @property {[{ text: string }, { lines: string[], points: number[] }]} evaluate
 * @property {[Pick<Work, "resigned" | "info">, { ending: string, text: string }]} save
 * @property {[{ work: Work }, Finding]} solve
 * @property {[{ work: Work }, Finding]} cycle
 * @property {[{ work: Work, player: string, seed: number }, Finding]} best
 * @property {[{ work: Work, games: number, seed: number }, Finding]} playout
 * @property {[{ work: Work, a: string, b: string, games: number, seed: number }, Finding]} match
 */

/**
 * An exhibit describes a shipped program.
 * @typedef {object} Exhibit
 * @property {string} game
 * @property {boolean} takesMoves It is false for a program that only judges one position.
 * @property {{ board?: string, komi?: number, words?: Record<string, Wording> }} preset The settings with which the
 *   program opens, and the labels of the words in its moves.
 * @property {Shape} shape
 * @property {Scene} scene The position in its picture.
 */

/**
 * `PlaygroundPage` writes this data into the page.
 * @typedef {object} Data
 * @property {Record<string, string>} library Each shipped text, by its name.
 * @property {Record<string, string>} resources
 * @property {Exhibit[]} gallery The shipped programs. A page that was written without a program opens on the first.
 * @property {string} starter The text of a new program.
 * @property {Work} [opening]
 * @property {string} worker The source text of the worker's script.
 * @property {string} interpreter The WebAssembly module, gzipped and in Base64.
 */

/** @type {Data} */
export const DATA = JSON.parse(document.getElementById("data")?.textContent ?? "");
