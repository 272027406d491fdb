// These helpers build and change elements. They insert text only as text nodes, so it can never become markup.

import { colourName } from "./messages.js";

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
 * Replaces the children of an element. Unlike `replaceChildren`, it takes more of them than an argument list can hold.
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
 * Makes SVG text that is centred on a place. The text is set at 10 px and then scaled, since browsers round tiny fonts.
 * @param {string} text
 * @param {{ x: number, y: number }} place
 * @param {number} size
 * @param {string} classes
 */
export const scaledText = (text, { x, y }, size, classes) =>
  svg("text", { class: classes, transform: `translate(${x} ${y}) scale(${size / 10})` }, text);

/**
 * Guesses whether a character is about twice as wide as a Latin letter, as Hangul and Chinese characters are.
 * @param {string} letter
 */
export const isWide = (letter) => letter > "\u10ff";

/** @param {"black" | "white"} colour */
export const stoneIcon = (colour) =>
  html("span", { class: `stone ${colour}`, role: "img", "aria-label": colourName(colour) });
/** @param {Element} button */
export const isPressed = (button) => button.getAttribute("aria-pressed") === "true";
/** @type {(button: Element, on: boolean) => void} */
export const setPressed = (button, on) => button.setAttribute("aria-pressed", String(on));

/**
 * Enables or disables a button. It sets `aria-disabled` and not `disabled`, so that the button keeps the focus.
 * @param {string} id
 * @param {boolean} on
 */
export const enable = (id, on) => byId(id).setAttribute("aria-disabled", String(!on));

/**
 * Makes a button switch on and off, and applies its first state.
 * @param {string} id
 * @param {boolean} on
 * @param {(on: boolean) => void} apply
 * @param {(on: boolean) => void} [onPress] It is called after `apply` when the user presses the button.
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
