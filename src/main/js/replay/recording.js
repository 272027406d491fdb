// These types describe the data that `dolduk.app.web.page.Recorder` writes into the page. The Java records say what
// each field means.

/** @import { Shape } from "../shared/board/layout.js" */
/** @import { Dressing } from "../shared/board/look.js" */
/** @import { Reasons } from "../shared/reasons.js" */
/** @import { Agreement, Colour, Move } from "../shared/board/scene.js" */

/**
 * @typedef {number} SetId An index into the recording's `sets`.
 * @typedef {[SetId, SetId]} Position Black's stones and White's.
 * @typedef {SetId | Position} Value
 * @typedef {[row: number, number: number, value: Value]} Member
 * @typedef {"longGame" | "unplayed" | "noChart" | "longTurn" | "longStoppedTurn" | "longOutput"} NoteKind
 * @typedef {{ kind: NoteKind, values: number[] }} Note
 */

/**
 * @typedef {object} Trace
 * @property {[site: number, runs: number, held: number, failed: number][]} ran
 * @property {[from: number, to: number, isCall: number][]} jumps
 * @property {[from: number, to: number][]} links
 * @property {number} first
 * @property {number} last
 * @property {Colour[]} stuck
 */

/**
 * @typedef {{ list: number, kept: number, added: Member[], size: number, deleted: Member[] }} ListChange
 * @typedef {{ lists: ListChange[], variables: [variable: number, value: Value | string | false][] }} Changes
 * @typedef {{ name: string, colour: Colour, isTable: boolean }} ListName
 */

/** @typedef {{ isError: boolean, reason: string, hint: string, line: number, why: Reasons<number, SetId> }} Rejection */

/**
 * @typedef {object} Turn
 * @property {number} number
 * @property {"start" | "position" | "setup" | "move"} kind
 * @property {string} written
 * @property {string} standing
 * @property {string} comment
 * @property {boolean} isOver
 * @property {Move} [move]
 * @property {Position} board
 * @property {Record<string, SetId>} marks
 * @property {string[]} numbers
 * @property {Dressing} dressing
 * @property {Agreement} [agreement]
 * @property {Trace} trace
 * @property {Changes} memory
 * @property {boolean} isBeforeRollback
 * @property {string[]} output
 * @property {Rejection} [stop]
 * @property {Note[]} notes
 */

/**
 * @typedef {{ name: string, isLabel: boolean, line: number }} ChartNode
 * @typedef {{ nodes: ChartNode[], links: [from: number, to: number][] }} Chart
 */

/**
 * @typedef {object} Listing
 * @property {string} text
 * @property {{ name: string, firstLine: number }[]} files
 * @property {Record<string, [start: number, end: number][]>} tokens
 * @property {[start: number, end: number][]} sites
 */

/**
 * @typedef {object} Run
 * @property {string} name
 * @property {Shape} shape
 * @property {Listing} listing
 * @property {Chart} chart
 * @property {ListName[]} lists
 * @property {string[]} variables
 * @property {Turn[]} turns
 * @property {Note[]} notes
 */

/**
 * @typedef {{ black: string, white: string, event: string, date: string, result: string }} Info
 * @typedef {{ title: string, notes: string[], info: Info, loop: number, sets: string[], runs: Run[] }} Recording
 */

export {};
