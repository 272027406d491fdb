// Helpers for the buttons, fields and forms of every panel.

import { byId } from "../shared/dom.js";

/** @param {string} id */
export const field = (id) => /** @type {HTMLInputElement} */ (byId(id));

/**
 * A button that is off does nothing.
 * @param {string} id
 * @param {() => unknown} action
 */
export function onPress(id, action) {
  byId(id).onclick = () => byId(id).getAttribute("aria-disabled") !== "true" && void action();
}

/**
 * @param {string} id A form's.
 * @param {() => unknown} action
 */
export function onSubmit(id, action) {
  byId(id).onsubmit = (event) => {
    event.preventDefault();
    action();
  };
}
