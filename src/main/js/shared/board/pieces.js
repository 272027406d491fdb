// This module draws one piece, with its face (the text or symbol on it), in the style that the program's `look`
// declarations choose.

import { isWide, scaledText, svg } from "../dom.js";
import { FIGURES } from "./figures.js";
import { PAINTS } from "./look.js";

/** @import { Figure } from "./figures.js" */
/** @import { Place } from "./layout.js" */
/** @import { Face, Look } from "./look.js" */
/** @import { Colour } from "./scene.js" */

/**
 * @typedef {object} Piece
 * @property {Colour} colour
 * @property {Face} face
 * @property {number} radius The radius of a piece of the usual size.
 * @property {boolean} isFar Whether its owner sits at the top of the drawing.
 */

/** Writing on these colours is dark, and writing on any other is white. */
const PALE = ["white", "yellow", "wood"];
const MOST_SEEDS_DRAWN = 30;
/** Seeds that are set at this angle from one another spread evenly. */
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** @type {(place: Place, classes: string, r: number) => SVGElement} */
export const disc = ({ x, y }, classes, r) => svg("circle", { class: classes, cx: x, cy: y, r });

/** @type {(corners: number[][], place: Place, classes: string, r: number) => SVGElement} */
const polygon = (corners, { x, y }, classes, r) =>
  svg("path", { class: classes, d: `M${corners.map(([dx, dy]) => `${x + dx * r} ${y + dy * r}`).join("L")}z` });

const OCTAGON = [...Array(8).keys()]
  .map((corner) => ((corner + 0.5) * Math.PI) / 4)
  .map((angle) => [1.06 * Math.cos(angle), 1.06 * Math.sin(angle)]);
const WEDGE = [
  [0, -1.06],
  [0.7, -0.76],
  [0.94, 1.04],
  [-0.94, 1.04],
  [-0.7, -0.76],
];

/**
 * Draws a figure, centred on a place.
 * @param {Figure} figure
 * @param {Place} place
 * @param {string} classes
 * @param {number} height The height of a full-size figure.
 */
export function drawFigure({ d, width, scale }, { x, y }, classes, height) {
  const transform = `translate(${x} ${y}) scale(${(height * scale) / 512}) translate(${-width / 2} -256)`;
  return svg("path", { class: classes, d, transform });
}

/**
 * Draws a piece. `body` is the element that has the piece's colour as a class, and `writing` is its face, if that is a
 * separate element.
 * @param {Look} look
 * @param {Piece} piece
 * @param {Place} place
 * @returns {{ parts: SVGElement[], body: SVGElement, writing?: SVGElement }}
 */
export function drawPiece(look, { colour, face, radius, isFar }, place) {
  const figure = FIGURES.get(face.text);
  const paint = look[colour].colour;
  const r = radius * face.size;
  if (look.pieces === "figures" && figure) {
    const body = drawFigure(figure, place, `${colour} figure of-${paint}-paint`, 1.9 * r);
    body.style.fill = PAINTS[paint][paint === "white" ? "lit" : "dark"];
    return { parts: [body], body };
  }
  const corners = look.pieces === "octagons" ? OCTAGON : look.pieces === "wedges" ? WEDGE : null;
  const isWooden = corners !== null || look.pieces === "tokens";
  /** @type {(at: Place, classes: string) => SVGElement} */
  const outline = (at, classes) => (corners ? polygon(corners, at, classes, r) : disc(at, classes, r));
  const isTurned = look.pieces === "wedges" && isFar;
  const fall = isTurned ? -1 : 1;
  const body = outline(place, isWooden ? `${colour} wooden` : colour);
  const parts = [outline({ x: place.x + 0.03 * fall, y: place.y + 0.045 * fall }, "shadow"), body];
  const ink = isWooden ? PAINTS[face.promoted ? "red" : paint].ink : PALE.includes(paint) ? "#111" : "#fff";
  if (look.pieces === "tokens" || look.pieces === "discs") {
    parts.push(disc(place, look.pieces === "tokens" ? "rim" : "rim faint", r * (isWooden ? 0.84 : 0.74)));
    parts[parts.length - 1].style.stroke = ink;
  }
  const width = [...face.text].reduce((sum, letter) => sum + (isWide(letter) ? 1 : 0.75), 0);
  const size = isWooden ? (1.22 * r) / Math.max(1, width) : Math.min(0.52, 1.15 / [...face.text].length);
  const centre = { x: place.x, y: place.y + (look.pieces === "wedges" ? 0.1 * r : 0) };
  const writing = figure
    ? drawFigure(figure, centre, "mark", 1.05 * r)
    : scaledText(face.text, centre, size, `mark on-${colour}${isWooden ? " carved" : ""}`);
  writing.style.fill = ink;
  if (face.text) parts.push(writing);
  const transform = `rotate(180 ${place.x} ${place.y})`;
  return { parts: isTurned ? [svg("g", { transform }, ...parts)] : parts, body, writing };
}

/**
 * Draws the seeds in a pit, with their number beneath them.
 * @param {number} count
 * @param {Place} place
 * @param {number} depth How many rows the pit spans.
 */
export function drawSeeds(count, { x, y }, depth) {
  const drawn = Math.max(0, Math.min(count, MOST_SEEDS_DRAWN * depth));
  const spread = Math.min(0.085, 0.27 / Math.sqrt(drawn / depth));
  const seeds = [...Array(drawn).keys()].map((seed) => {
    const [away, angle] = [spread * Math.sqrt((seed + 0.5) / depth), seed * GOLDEN_ANGLE];
    const place = { x: x + away * Math.cos(angle), y: y - 0.07 + away * depth * Math.sin(angle) };
    return disc(place, `seed seed-${seed % 4}`, 0.068);
  });
  return [...seeds, scaledText(String(count), { x, y: y + depth / 2 - 0.21 }, 0.22, "seed-count")];
}
