// This module lists the conditions that led to a verdict, each with its values. Their text comes from
// `dolduk.app.web.page.ReasonRows`, and their styles from look.css.

import { html } from "./dom.js";
import { grouped, tr } from "./messages.js";

/**
 * Each page has its own way to refer to a place in the program, and to a set of points.
 * @template Place, Points
 * @typedef {{ rows: Reason<Place, Points>[], omitted: number }} Reasons
 */

/**
 * @template Place, Points
 * @typedef {object} Reason
 * @property {Place} place
 * @property {string} heading
 * @property {string} text
 * @property {boolean} [holds]
 * @property {number} times
 * @property {string} outcome
 * @property {boolean} decides
 * @property {{ text: string, points?: Points, call?: Reasons<Place, Points> }[]} values
 */

/**
 * @template Place, Points
 * @typedef {object} Buttons
 * @property {(place: Place) => HTMLElement} line It makes a button with a line number, which reveals that line.
 * @property {(text: string, points: Points, classes: string) => HTMLElement} value It makes a button with a value,
 *   which highlights the value's points.
 */

/**
 * @template Place, Points
 * @param {Reasons<Place, Points>} reasons
 * @param {Buttons<Place, Points>} buttons
 * @returns {HTMLElement[]}
 */
export function listReasons({ rows, omitted }, buttons) {
  return [
    ...rows.flatMap((row, at) => [
      ...(row.heading && row.heading !== rows[at - 1]?.heading ? [html("h3", {}, row.heading)] : []),
      ...rowOf(row, buttons),
    ]),
    ...(omitted ? [html("p", { class: "omitted" }, tr("{0} more tested, and not listed", grouped(omitted)))] : []),
  ];
}

/**
 * Returns the element of one condition, followed by a collapsed list of conditions for each procedure that it calls.
 * @template Place, Points
 * @param {Reason<Place, Points>} row
 * @param {Buttons<Place, Points>} buttons
 */
function rowOf({ place, text, holds, times, outcome, decides, values }, buttons) {
  /** @type {HTMLElement[]} */
  const insides = [];
  const shown = values.map(({ text, points, call }) => {
    const pointing = points === undefined ? undefined : buttons.value(text, points, "value");
    if (!call) return pointing ?? html("span", { class: "value" }, text);
    const inside = html("div", { class: "inside", hidden: "" }, pointing ?? "", ...listReasons(call, buttons));
    insides.push(inside);
    return opener(text, inside);
  });
  const said = text + (times > 1 ? ` (${tr("{0} times", grouped(times))})` : "") + (outcome ? ` → ${outcome}` : "");
  const reason = html(
    "div",
    { class: decides ? "reason decides" : "reason" },
    buttons.line(place),
    holds === undefined ? html("span") : truthMark(holds),
    html("div", { class: "said" }, html("code", {}, said), ...shown),
  );
  return [reason, ...insides];
}

/** @param {boolean} holds */
const truthMark = (holds) =>
  holds
    ? html("span", { class: "truth held", role: "img", "aria-label": tr("held") }, "✓")
    : html("span", { class: "truth failed", role: "img", "aria-label": tr("did not") }, "✗");

/**
 * @param {string} text
 * @param {HTMLElement} inside
 */
function opener(text, inside) {
  const button = html("button", { class: "value", "aria-expanded": false, title: tr("Open this call") }, text);
  button.onclick = () => {
    inside.hidden = !inside.hidden;
    button.setAttribute("aria-expanded", String(!inside.hidden));
  };
  return button;
}
