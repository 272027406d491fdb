// These helpers connect the buttons, fields and forms of every panel.

import { byId } from "../shared/dom.js";

/** @param {string} id */
export const field = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {string} id */
export const dialog = (id) => /** @type {HTMLDialogElement} */ (byId(id));

/**
 * Tells whether an event comes from a place where the user types, and so is not meant for the page as a whole.
 * @param {Event} event
 */
export const isTyping = (event) =>
  event
    .composedPath()
    .some((node) => node instanceof Element && node.matches("input:not([type=range]), textarea, dialog, #editor"));

/**
 * Runs the action when the button is pressed, unless the button is disabled.
 * @param {string} id
 * @param {() => unknown} action
 */
export function onPress(id, action) {
  byId(id).onclick = () => byId(id).getAttribute("aria-disabled") !== "true" && void action();
}

/**
 * Runs the action when the form is submitted, without leaving the page.
 * @param {string} id
 * @param {() => unknown} action
 */
export function onSubmit(id, action) {
  byId(id).onsubmit = (event) => {
    event.preventDefault();
    action();
  };
}
