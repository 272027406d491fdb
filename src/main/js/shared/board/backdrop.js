// This module draws the empty board: its wood, its lines or cells, and its coordinates.

import { scaledText, svg } from "../dom.js";
import { darkSquares, edges, hollows, markings, path, through } from "./markings.js";

/** @import { Layout, Place } from "./layout.js" */

/**
 * @typedef {object} View
 * @property {boolean} inCells Whether stones stand in cells rather than on lines. A board that is defined by its lines,
 * as in Morris, has no cells.
 * @property {boolean} numbered Whether the top and left edges show the row and column numbers that rule programs use.
 */

/**
 * Returns the SVG elements of the empty board in drawing order, the font size of its coordinates, and its bounding box.
 * @param {Layout} layout
 * @param {View} view
 */
export function backdrop(layout, { inCells, numbered }) {
  const { shape, isHex } = layout;
  const span = Math.max(layout.width + (isHex ? layout.height / 3 : 0), layout.height, 5);
  const font = Math.min(isHex ? 0.62 : 0.56, 0.12 + span / (isHex ? 42 : 50));
  const labels = coordinates(
    layout,
    numbered,
    (shape.torus ? 1.5 : shape.look.edges ? 0.88 : 0.5) + font * (isHex ? 1.25 : 1),
  );
  const box = isHex
    ? bounds([...labels, ...shape.points.map((point) => layout.place(point))], 0.62)
    : bounds(labels, font);
  const parts = [
    ...(isHex ? [] : [svg("rect", { class: "wood", ...box, rx: span / 50 })]),
    ...edges(layout),
    ...(layout.isHollow ? hollows(layout) : inCells && shape.kind !== "lines" ? cells(layout) : lines(layout)),
    ...markings(layout),
    svg(
      "g",
      { class: isHex ? "lettering off-wood" : "lettering", "aria-hidden": true },
      ...labels.map((label) => scaledText(label.text, label, font, label.isNumber ? "count" : "")),
    ),
  ];
  // A tiny board gets room at its sides, so that its stones are not huge.
  const spare = Math.max(0, 3 - Math.max(layout.width, layout.height));
  return { parts, font, box: { ...box, x: box.x - spare / 2, width: box.width + spare } };
}

/**
 * @param {Place[]} places
 * @param {number} margin
 */
function bounds(places, margin) {
  const [xs, ys] = [places.map(({ x }) => x), places.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}

/** @param {Layout} layout */
function cells(layout) {
  const { points, look } = layout.shape;
  const outline = (/** @type {number} */ point) => layout.cell(layout.place(point));
  const echoes = points.flatMap((point) => layout.echoes(point)).map((place) => layout.cell(place));
  return [
    path("cells echo", echoes),
    path("cells", points.map(outline)),
    path("dark-cells", look.board === "chequered" && !layout.isHex ? darkSquares(layout).map(outline) : []),
    ...seam(layout),
  ];
}

/**
 * Outlines the edge at which a torus wraps around. Other boards get no outline.
 * @param {Layout} layout
 */
function seam({ shape, isHex, width, height }) {
  return shape.torus && !isHex ? [path("grid seam", [`M-.5 -.5h${width}v${height}h${-width}z`])] : [];
}

/** @param {Layout} layout */
function lines(layout) {
  const { kind, torus, points, look } = layout.shape;
  const places = points.map((point) => layout.place(point));
  /** @type {(place: Place, r: number) => SVGElement} */
  const dot = ({ x, y }, r) => svg("circle", { class: "star", cx: x, cy: y, r });
  if (kind === "lines") {
    const drawn = layout.shape.lines.map((line) => through(line.map((point) => layout.place(point))));
    // If the board's points do not fill its rectangle, as in Morris, each point gets a dot to show where it is.
    const isRuled = points.length === layout.width * layout.height;
    return isRuled ? [path("grid", drawn)] : [path("grid edge", drawn), ...places.map((place) => dot(place, 0.11))];
  }
  const ways = [-1, 0, 1]
    .flatMap((down) => [-1, 0, 1].map((right) => ({ down, right })))
    .filter(({ down, right }) => !down || !right || kind === "diagonal" || (layout.isHex && down !== right));
  /** @type {string[]} */
  const inside = [];
  /** @type {string[]} */
  const wrapping = [];
  for (const point of points) {
    const [row, column] = [layout.row(point), layout.column(point)];
    for (const { down, right } of ways) {
      const [y, x] = [row + down, column + right];
      const next = y * layout.width + x;
      const link = through([layout.at(row, column), layout.at(y, x)]);
      if (x < 0 || x >= layout.width || !layout.points.has(next)) wrapping.push(link);
      else if (next > point) inside.push(link);
    }
  }
  const isThin = layout.width === 1 || layout.height === 1;
  const isPlain = !layout.isHex && !torus;
  return [
    path("wood", layout.isHex ? places.map((place) => layout.cell(place, 1.02)) : []),
    path("grid", inside),
    path("grid echo", torus ? wrapping : []),
    path("grid edge", isPlain ? [`M0 0H${layout.width - 1}V${layout.height - 1}H0z`] : []),
    ...seam(layout),
    // A board one point wide has no crossings to show where its points are.
    ...(isThin ? places.map((place) => dot(place, 0.05)) : []),
    ...(isPlain && look.usualStars ? stars(layout).map((place) => dot(place, 0.1)) : []),
  ];
}

/** @param {Layout} layout */
function stars({ width, height }) {
  const along = (/** @type {number} */ length) => {
    const inset = length < 13 ? 2 : 3;
    const middle = length % 2 === 1 && length > 15 ? [(length - 1) / 2] : [];
    return length < 9 ? [] : [inset, ...middle, length - 1 - inset];
  };
  const places = along(width).flatMap((x) => along(height).map((y) => ({ x, y })));
  if (places.length && width % 2 && height % 2) places.push({ x: (width - 1) / 2, y: (height - 1) / 2 });
  return places;
}

/**
 * Places the name of each row and column at both of its ends, or at one end on a hexagon or a triangle, which have less
 * room.
 * @param {Layout} layout
 * @param {boolean} numbered
 * @param {number} away
 */
function coordinates(layout, numbered, away) {
  const { kind, rows, columns, points, look } = layout.shape;
  const isRagged = kind === "hexagon" || kind === "triangle";
  /** @type {(names: string[], isRow: boolean) => (Place & { text: string, isNumber: boolean })[]} */
  const label = (names, isRow) =>
    names.flatMap((name, at) => {
      const along = isRagged
        ? points
            .filter((point) => (isRow ? layout.row(point) : layout.column(point)) === at)
            .map((point) => (isRow ? layout.column(point) : layout.row(point)))
        : [0, (isRow ? layout.width : layout.height) - 1];
      const reach = away + (isRow ? Number(look.stores) : layout.isHex ? 0.15 : 0);
      const [near, far] = [Math.min(...along) - reach, Math.max(...along) + reach];
      const ends = isRagged ? [kind === "hexagon" && !isRow ? far : near] : [near, far];
      return ends.map((end, side) => {
        const isNumber = numbered && side === 0;
        return { ...(isRow ? layout.at(at, end) : layout.at(end, at)), text: isNumber ? `${at + 1}` : name, isNumber };
      });
    });
  // The edges name the places as the list of moves does.
  const [rowNames, columnNames] = look.byColumns
    ? [rows.map(() => ""), columns.map((_, at) => `${at + 1}`)]
    : [rows, columns];
  return [...label(rowNames, true), ...label(columnNames, false)];
}
