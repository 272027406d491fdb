// This module defines what a program's `look` declarations tell the scripts, and applies the parts that concern a whole
// page.

import { inPageLanguage, nameSides } from "../messages.js";
import { COLOURS } from "./scene.js";

/** @import { Colour } from "./scene.js" */

/** @typedef {[english: string, korean: string]} Wording A phrase of the program. */
/** @typedef {keyof typeof PAINTS} Paint */

/**
 * A look stays the same for a whole game. `dolduk.app.web.page.LookJson` writes it.
 * @typedef {object} Look
 * @property {Wording} [title]
 * @property {Wording} [about] A line of description.
 * @property {{ name?: Wording, colour: Paint }} black
 * @property {{ name?: Wording, colour: Paint }} white
 * @property {Colour} near The side that sits at the bottom of a board that is not flipped.
 * @property {"lines" | "squares" | "chequered" | "slots" | "pits"} board The style of the board. "slots" is as in
 *   Connect Four, and "pits" as in mancala.
 * @property {Paint} colour The colour of the board.
 * @property {"stones" | "discs" | "tokens" | "octagons" | "wedges" | "figures"} pieces
 * @property {boolean} stores Whether a board of pits has a store at each end.
 * @property {boolean} usualStars Whether star points are drawn where a Go board of this size has them.
 * @property {number[]} stars
 * @property {number[][]} strokes Further lines to draw, each through its points.
 * @property {[Paint, number[]][]} shaded Each colour with the points that it tints.
 * @property {number} river The number of rows above the river, or 0 if there is none.
 * @property {string[]} riverWords
 * @property {Colour} [edges] The side that owns the top and bottom edges. The other owns the left and right.
 * @property {boolean} numbered Whether the dark squares are numbered.
 * @property {boolean} byColumns Whether a move is written as the number of its column.
 */

/**
 * @typedef {object} Face What is drawn on a piece.
 * @property {string} text
 * @property {number} size The size of the piece, as a share of the usual size.
 * @property {boolean} [promoted] Whether the piece has a sign, such as +, besides its letter.
 */

/** @typedef {Face & { colour: Colour, word: string, count: number }} Held Pieces in a hand, with the word that drops one. */

/**
 * A dressing is what the `look` declarations add to the drawing of one position. `dolduk.app.web.page.Dressing` writes
 * it, without empty fields.
 * @typedef {object} Dressing
 * @property {(Face & { points: number[] })[]} [faces] They are drawn in place of the characters that the program shows
 * on those points.
 * @property {Held[]} [hands]
 * @property {number[]} [stores] The seeds in Black's store and in White's.
 * @property {{ label: Wording, values: number[] }[]} [tallies] Each has one value, or Black's and then White's.
 * @property {number[]} [check] The points to show as in check.
 * @property {number[]} [result] The points that decided the game.
 * @property {Wording[]} [notes] Sentences that explain the position.
 * @property {string[]} [failures] The place and the error of each expression of the look that failed.
 * @property {Wording} [prompt] What the player is asked to do next.
 */

/**
 * Gives three shades for each colour that a `look` can name: a light one, a dark one, and one for text on a wooden
 * piece.
 */
export const PAINTS = {
  black: { lit: "#5a5c60", dark: "#0b0b0c", ink: "#151515" },
  white: { lit: "#ffffff", dark: "#d3d0c8", ink: "#151515" },
  red: { lit: "#f4604f", dark: "#b81d14", ink: "#bd1a12" },
  yellow: { lit: "#ffe766", dark: "#eab308", ink: "#8a6400" },
  green: { lit: "#43b873", dark: "#116636", ink: "#0c6b38" },
  blue: { lit: "#5c9cf5", dark: "#174ea6", ink: "#174ea6" },
  brown: { lit: "#a9744a", dark: "#5c3618", ink: "#5c3618" },
  grey: { lit: "#b9bcc2", dark: "#6e727a", ink: "#4c5058" },
  wood: { lit: "#f6dfae", dark: "#d9b06a", ink: "#5c3618" },
};

/**
 * Returns a phrase in the page's current language, or "" if there is none.
 * @param {Wording} [phrase]
 */
export const worded = (phrase) => (phrase ? inPageLanguage({ en: phrase[0], ko: phrase[1] }) : "");

/**
 * Makes the whole page name the sides, and colour their icons, as the look says.
 * @param {Look} look
 */
export function followLook(look) {
  nameSides({ black: look.black.name, white: look.white.name });
  for (const colour of COLOURS) {
    const paint = look[colour].colour;
    document.documentElement.style.setProperty(`--${colour}-side`, PAINTS[paint][paint === "white" ? "lit" : "dark"]);
  }
}
