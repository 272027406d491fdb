// The flow chart is one column of nodes in source order. Jumps ahead run down its right, and jumps back up its left.

import { byId, filled, isWide, setChildren, svg } from "../shared/dom.js";
import { tr, trc } from "../shared/messages.js";
import { sideArrow, withLanes } from "./arrows.js";

/** @import { Chart, ChartNode, Turn } from "./recording.js" */
/** @typedef {{ from: number, to: number, taken: boolean }} Link */

const NODE = { width: 100, height: 19, pitch: 31, letters: 13 };
const LANE_WIDTH = 7;

/**
 * @param {Chart} drawing
 * @param {Turn} turn
 * @param {(line: number) => void} onChoose
 */
export function drawChart(drawing, turn, onChoose) {
  const { links } = drawing;
  const nodes = drawing.nodes.map((node) => ({ ...node, name: node.name || tr("entry") }));
  const taken = new Set(turn.trace.links.map(String));
  const all = links.map((link) => ({ from: link[0], to: link[1], taken: taken.has(String(link)) }));
  const ahead = withLanes(all.filter((link) => link.to > link.from + 1));
  const back = withLanes(all.filter((link) => link.to <= link.from));
  /** @param {{ lane: number }[]} side */
  const room = (side) => 16 + LANE_WIDTH * Math.max(0, ...side.map((link) => link.lane));
  const left = room(back);
  const right = left + NODE.width;
  /** @param {number} node */
  const middle = (node) => 2 + node * NODE.pitch + NODE.height / 2;
  /** @param {Link} link */
  const classes = (link) => (link.taken ? "link taken" : "link");
  /** @type {(link: Link & { lane: number }, x: number, out: number) => SVGElement} */
  const beside = (link, x, out) =>
    sideArrow(classes(link), x, x + out * (13 + link.lane * LANE_WIDTH), middle(link.from) + 4, middle(link.to) - 4);
  /** @param {Link} link */
  const straight = (link) => {
    const x = left + NODE.width / 2;
    const tip = middle(link.to) - NODE.height / 2;
    return svg(
      "g",
      { class: classes(link) },
      svg("path", { d: `M${x} ${middle(link.from)}V${tip - 4}` }),
      svg("path", { class: "head", d: `M${x} ${tip}l-3.5 -6h7z` }),
    );
  };
  const arrows = [
    ...all.filter((link) => link.to === link.from + 1).map(straight),
    ...ahead.map((link) => beside(link, right, 1)),
    ...back.map((link) => beside(link, left, -1)),
  ].sort((a, b) => Number(a.matches(".taken")) - Number(b.matches(".taken")));

  const reached = new Set([turn.trace.first, ...turn.trace.links.flat()]);
  const boxes = nodes.map((node, place) => {
    const box = chartNode(node, left, middle(place));
    box.classList.toggle("taken", reached.has(place));
    box.classList.toggle("stop", Boolean(turn.stop) && place === turn.trace.last);
    if (node.line) box.onclick = () => onChoose(node.line);
    return box;
  });

  const chart = byId("chart");
  const width = right + room(ahead);
  const height = middle(nodes.length - 1) + NODE.height / 2 + 2;
  const names = [...reached].map((place) => nodes[place]?.name).filter(Boolean);
  const path = tr("This turn reached {0}", names.join(", ") || trc("path", "nothing"));
  filled(chart, { width, height, viewBox: `0 0 ${width} ${height}`, "aria-label": path }, []);
  chart.style.setProperty("--least-height", `${height * 0.7}px`);
  setChildren(chart, [...arrows, ...boxes]);
}

/**
 * @param {ChartNode} node
 * @param {number} x
 * @param {number} middle
 */
function chartNode({ name, isLabel }, x, middle) {
  const letters = [...name];
  const cells = () => letters.reduce((sum, letter) => sum + (isWide(letter) ? 2 : 1), 0);
  const fits = cells() <= NODE.letters;
  while (!fits && cells() >= NODE.letters) letters.pop();
  return svg(
    "g",
    { class: isLabel ? "node label" : "node" },
    svg("title", {}, name),
    svg("rect", {
      x,
      y: middle - NODE.height / 2,
      width: NODE.width,
      height: NODE.height,
      rx: isLabel ? 3 : NODE.height / 2,
    }),
    svg("text", { x: x + NODE.width / 2, y: middle }, letters.join("") + (fits ? "" : "…")),
  );
}
