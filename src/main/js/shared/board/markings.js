// This module draws what a program's `look` declarations add to the empty board: each side's edges (as in Hex), slots
// and pits, star points, further lines, a river, and the numbers of squares.

import { scaledText, svg } from "../dom.js";
import { PAINTS } from "./look.js";
import { disc } from "./pieces.js";
import { COLOURS } from "./scene.js";

/** @import { Layout, Place } from "./layout.js" */

/**
 * @param {string} classes
 * @param {string[]} pieces
 */
export const path = (classes, pieces) => svg("path", { class: classes, d: pieces.join("") });

/** @param {Place[]} places */
export const through = (places) => `M${places.map(({ x, y }) => `${x} ${y}`).join("L")}`;

/**
 * Draws a band in its owner's colour along each edge of the board.
 * @param {Layout} layout
 */
export function edges(layout) {
  const { look, points } = layout.shape;
  if (!look.edges) return [];
  const ways = [
    [-1, 0],
    [1, 0],
    [0, -1],
    [0, 1],
    ...(layout.isHex
      ? [
          [-1, 1],
          [1, -1],
        ]
      : []),
  ];
  const half = layout.isHex ? 0.33 : 0.5;
  /** @type {{ black: string[], white: string[] }} */
  const bands = { black: [], white: [] };
  for (const point of points) {
    for (const [down, right] of ways) {
      const [row, column] = [layout.row(point) + down, layout.column(point) + right];
      const isPastRows = row < 0 || row >= layout.height;
      if (!isPastRows && column >= 0 && column < layout.width) continue;
      const [from, to] = [layout.place(point), layout.at(row, column)];
      const [dx, dy] = [to.x - from.x, to.y - from.y];
      const ends = [-half, half].map((along) => ({
        x: from.x + 0.56 * dx - along * dy,
        y: from.y + 0.56 * dy + along * dx,
      }));
      bands[isPastRows === (look.edges === "black") ? "black" : "white"].push(through(ends));
    }
  }
  const painted = COLOURS.toReversed().map((colour) => {
    const band = path(`owned by-${colour}`, bands[colour]);
    const paint = look[colour].colour;
    band.style.stroke = PAINTS[paint][paint === "white" ? "lit" : "dark"];
    return band;
  });
  const all = [...bands.black, ...bands.white];
  return [path("owned border", all), path("owned outline", all), ...painted];
}

/**
 * Draws the holes of a Connect Four board, or the pits and stores of a mancala board.
 * @param {Layout} layout
 */
export function hollows(layout) {
  /** @type {(place: Place, height: number) => SVGElement} */
  const hollow = ({ x, y }, height) =>
    svg("rect", { class: "hollow", x: x - 0.44, y: y - height / 2, width: 0.88, height, rx: 0.44 });
  return [
    ...layout.shape.points.map((point) => hollow(layout.place(point), 0.88)),
    ...(layout.shape.look.stores ? COLOURS : []).map((colour) => hollow(layout.store(colour), layout.height - 0.12)),
  ];
}

/**
 * Draws the tinted areas, star points, extra lines and xiangqi river that the program declares.
 * @param {Layout} layout
 */
export function markings(layout) {
  const { shaded, stars, strokes } = layout.shape.look;
  const places = (/** @type {number[]} */ points) => points.map((point) => layout.place(point));
  return [
    ...river(layout),
    ...shaded.map(([paint, points]) => {
      const cells = places(points.filter((point) => layout.points.has(point))).map((place) => layout.cell(place));
      return svg("path", { class: "shaded", d: cells.join(""), fill: PAINTS[paint].dark, opacity: 0.4 });
    }),
    // A board of lines has no cells around its missing points, so a tint on one of those is a disc.
    ...(layout.shape.kind === "lines" ? shaded : []).flatMap(([paint, points]) =>
      places(points.filter((point) => !layout.points.has(point))).map(({ x, y }) =>
        svg("circle", {
          class: "shaded",
          cx: x,
          cy: y,
          r: 0.3,
          fill: PAINTS[paint].lit,
          stroke: PAINTS[paint].dark,
          "stroke-width": 0.05,
        }),
      ),
    ),
    ...strokes.map((stroke) => path("grid", [through(places(stroke))])),
    ...places(stars).map((place) => disc(place, "star", 0.08)),
  ];
}

/**
 * Draws the river of a xiangqi board: it hides the inner columns' lines between two rows, and writes the river's words
 * there.
 * @param {Layout} layout
 */
function river(layout) {
  const { river: row, riverWords } = layout.shape.look;
  if (!row) return [];
  const { y } = layout.at(row - 0.5, 0);
  const span = layout.width - 1;
  return [
    svg("rect", { class: "wood", x: 0.5, y: y - 0.485, width: Math.max(0, span - 1), height: 0.97 }),
    ...riverWords.map((word, at) => scaledText(word, { x: (span * (at + 0.5)) / riverWords.length, y }, 0.56, "river")),
  ];
}

/**
 * Returns the dark squares of a chequered board. The bottom left square is dark, as in chess and draughts.
 * @param {Layout} layout
 */
export const darkSquares = (layout) =>
  layout.shape.points.filter((point) => (layout.height - layout.row(point) + layout.column(point)) % 2 === 1);

/**
 * Numbers the dark squares from 1, each in its corner.
 * @param {Layout} layout
 */
export function squareNumbers(layout) {
  return darkSquares(layout).map((point, at) => {
    const { x, y } = layout.place(point);
    return scaledText(String(at + 1), { x: x - 0.33, y: y - 0.36 }, 0.26, "square-number");
  });
}
