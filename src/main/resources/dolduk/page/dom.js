// What the other scripts share. Text reaches the page only as text nodes, never as markup.

import { say } from "./words.js";

/** @typedef {Record<string, string | number | boolean>} Attributes */

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {...(Node | string)} children
 */
export const html = (tag, attributes = {}, ...children) => filled(document.createElement(tag), attributes, children);

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {...(Node | string)} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * Replaces the children, however many there are: an argument list has a limit.
 * @param {Element} parent
 * @param {Iterable<Node | string>} children
 */
export function setChildren(parent, children) {
  parent.replaceChildren();
  for (const child of children) parent.append(child);
}

/**
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  byId(id).textContent = text;
  byId(id).hidden = !text;
}

/**
 * Text for a drawing, centred on a place. It is set at 10 px and then scaled, since browsers round tiny fonts.
 * @param {string} text
 * @param {{ x: number, y: number }} place
 * @param {number} size
 * @param {string} classes
 */
export const scaledText = (text, { x, y }, size, classes) =>
  svg("text", { class: classes, transform: `translate(${x} ${y}) scale(${size / 10})` }, text);

/** Letters beyond the alphabets, such as Hangul, are wider than the rest. @param {string} letter */
export const isWide = (letter) => letter > "\u10ff";

/** @param {"black" | "white"} colour */
export const stoneIcon = (colour) => html("span", { class: `stone ${colour}`, role: "img", "aria-label": say(colour) });
/** @param {Element} button */
export const isPressed = (button) => button.getAttribute("aria-pressed") === "true";
/** @type {(button: Element, on: boolean) => void} */
export const setPressed = (button, on) => button.setAttribute("aria-pressed", String(on));

/**
 * A button that is off keeps the focus.
 * @param {string} id
 * @param {boolean} on
 */
export const enable = (id, on) => byId(id).setAttribute("aria-disabled", String(!on));

/**
 * Makes a button switch on and off, and applies its first state.
 * @param {string} id
 * @param {boolean} on
 * @param {(on: boolean) => void} apply
 * @param {(on: boolean) => void} [onPress] Called after `apply`, when it is the reader who has switched it.
 */
export function makeToggle(id, on, apply, onPress) {
  const set = (/** @type {boolean} */ state) => {
    setPressed(byId(id), state);
    apply(state);
  };
  byId(id).onclick = () => {
    set(!isPressed(byId(id)));
    onPress?.(isPressed(byId(id)));
  };
  set(on);
}

/**
 * Gives each {from, to} the lowest lane, from 0, that no overlapping one has. Short ones get the inner lanes.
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
    // Links into one place, from the same side, may run together.
    const joins = (/** @type {T} */ other) => other.to === link.to && other.from < other.to === link.from < link.to;
    const busy = new Set(crossing.filter((other) => !joins(other)).map((other) => other.lane));
    let lane = 0;
    while (busy.has(lane)) lane++;
    placed.push({ ...link, low, high, lane });
  }
  return placed;
}

/**
 * An arrow that leaves (x, y1) sideways, runs along x = outer, and comes back to (x, y2).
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
