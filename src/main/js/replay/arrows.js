// This module lays out and draws the arrows that run beside the source listing and the flow chart.

import { svg } from "../shared/dom.js";

/**
 * Assigns each link a lane, numbered from 0, so that overlapping links run side by side. Shorter links get lower lanes.
 * @template {{ from: number, to: number }} T
 * @param {T[]} links
 */
export function withLanes(links) {
  /** @type {(T & { low: number, high: number, lane: number })[]} */
  const placed = [];
  const length = (/** @type {T} */ link) => Math.abs(link.to - link.from);
  for (const link of [...links].sort((a, b) => length(a) - length(b))) {
    const low = Math.min(link.from, link.to);
    const high = Math.max(link.from, link.to);
    const crossing = placed.filter((other) => other.low <= high && low <= other.high);
    // Links that reach the same target from the same direction may share a lane.
    const joins = (/** @type {T} */ other) => other.to === link.to && other.from < other.to === link.from < link.to;
    const busy = new Set(crossing.filter((other) => !joins(other)).map((other) => other.lane));
    let lane = 0;
    while (busy.has(lane)) lane++;
    placed.push({ ...link, low, high, lane });
  }
  return placed;
}

/**
 * Draws an arrow that leaves (x, y1) sideways, runs along x = outer, and comes back to (x, y2).
 * @param {string} classes
 * @param {number} x
 * @param {number} outer
 * @param {number} y1
 * @param {number} y2
 */
export function sideArrow(classes, x, outer, y1, y2) {
  const out = Math.sign(outer - x);
  const bend = Math.min(6, Math.abs(y2 - y1) / 2);
  const down = Math.sign(y2 - y1) * bend;
  const corner = outer - out * bend;
  const line =
    `M${x} ${y1}H${corner}Q${outer} ${y1} ${outer} ${y1 + down}` +
    `V${y2 - down}Q${outer} ${y2} ${corner} ${y2}H${x + out * 4}`;
  const head = `M${x} ${y2}l${out * 6} -3.5v7z`;
  return svg("g", { class: classes }, svg("path", { d: line }), svg("path", { class: "head", d: head }));
}
