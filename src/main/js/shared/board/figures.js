// This module holds the outlines that are drawn in place of certain characters, which fonts draw badly or not at all.

/*! The chess figures, the crown and the cross are from Font Awesome Free 6.5.2 by Fonticons, Inc.
    (https://fontawesome.com), under CC BY 4.0 (https://creativecommons.org/licenses/by/4.0/). They are recoloured. */
import {
  faChessBishop,
  faChessKing,
  faChessKnight,
  faChessPawn,
  faChessQueen,
  faChessRook,
  faCrown,
  faXmark,
} from "@fortawesome/free-solid-svg-icons";

/**
 * @typedef {object} Figure
 * @property {string} d An SVG path in a box that is 512 high.
 * @property {number} width
 * @property {number} scale The height at which it is drawn, as a share of a full-size figure's.
 */

/** @type {(icon: typeof faCrown, scale?: number) => Figure} */
const figure = ({ icon }, scale = 1) => ({ d: String(icon[4]), width: icon[0], scale });

const RING = "M256 20a236 236 0 1 0 .1 0zM256 100a156 156 0 1 1 -.1 0z";
const ARROW = "M500 12l-52 176l-46 -46l-232 232l-6 70l-60 60l-12 -84l-84 -12l60 -60l70 -6l232 -232l-46 -46z";

/** @type {[characters: string, figure: Figure][]} */
const TABLE = [
  ["♚♔", figure(faChessKing, 1.04)],
  ["♛♕", figure(faChessQueen, 1.02)],
  ["♜♖", figure(faChessRook, 0.92)],
  ["♝♗", figure(faChessBishop)],
  ["♞♘", figure(faChessKnight, 0.96)],
  ["♟♙", figure(faChessPawn, 0.84)],
  ["👑", figure(faCrown, 0.9)],
  ["✕", figure(faXmark, 1.35)],
  ["◯", { d: RING, width: 512, scale: 0.95 }],
  ["➶", { d: ARROW, width: 512, scale: 0.9 }],
];

/** @type {Map<string, Figure>} */
export const FIGURES = new Map();
for (const [characters, each] of TABLE) {
  // An emoji keyboard adds an invisible variation selector to the character.
  for (const one of characters) for (const selector of ["", "\uFE0E", "\uFE0F"]) FIGURES.set(one + selector, each);
}
