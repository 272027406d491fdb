// This module draws a bar chart whose horizontal axis has whole numbers. Its styles are in match.css.

import { setChildren, svg } from "../shared/dom.js";
import { grouped } from "../shared/messages.js";

const WIDTH = 480;
const HEIGHT = 220;
const MARGIN = { left: 48, right: 16, top: 14, bottom: 42 };
const MOST_BARS = 120;

/**
 * Returns about `wanted` evenly spaced round numbers between low and high, to label an axis.
 * @param {number} low
 * @param {number} high
 * @param {number} wanted
 */
function ticks(low, high, wanted) {
  const rough = Math.max(1, (high - low) / wanted);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, i) => (first + i) * step);
}

/**
 * @param {Element} element
 * @param {[at: number, value: number][]} values The pairs must be in ascending order of `at`.
 * @param {string} caption The title of the horizontal axis.
 * @param {"sum" | "mean"} merged How values are combined when there are so many that one bar covers several.
 */
export function drawBars(element, values, caption, merged) {
  const low = values[0]?.[0] ?? 0;
  const high = values.at(-1)?.[0] ?? 0;
  const span = Math.ceil((high - low + 1) / MOST_BARS);
  /** @type {{ total: number, count: number }[]} */
  const bins = Array.from({ length: Math.floor((high - low) / span) + 1 }, () => ({ total: 0, count: 0 }));
  for (const [at, value] of values) {
    const bin = bins[Math.floor((at - low) / span)];
    bin.total += value;
    bin.count++;
  }
  const heights = bins.map(({ total, count }) => (merged === "mean" && count ? total / count : total));
  const tallest = Math.max(1, ...heights);
  const right = WIDTH - MARGIN.right;
  const bottom = HEIGHT - MARGIN.bottom;
  const pitch = (right - MARGIN.left) / bins.length;
  const x = (/** @type {number} */ at) => MARGIN.left + ((at - low + 0.5) / span) * pitch;
  const y = (/** @type {number} */ value) => bottom - (value / tallest) * (bottom - MARGIN.top);

  element.setAttribute("viewBox", `0 0 ${WIDTH} ${HEIGHT}`);
  setChildren(element, [
    ...ticks(0, tallest, 5).flatMap((level) => [
      svg("line", { class: "rule", x1: MARGIN.left, x2: right, y1: y(level), y2: y(level) }),
      svg("text", { class: "level", x: MARGIN.left - 6, y: y(level) }, grouped(level)),
    ]),
    ...heights.map((value, i) =>
      svg(
        "rect",
        {
          class: "bar",
          x: MARGIN.left + (i + 0.1) * pitch,
          width: 0.8 * pitch,
          y: y(value),
          height: bottom - y(value),
        },
        svg("title", {}, `${low + i * span}: ${grouped(value)}`),
      ),
    ),
    ...ticks(low, high, 8).map((at) => svg("text", { x: x(at), y: bottom + 16 }, grouped(at))),
    svg("text", { x: (MARGIN.left + right) / 2, y: HEIGHT - 8 }, caption),
  ]);
}
