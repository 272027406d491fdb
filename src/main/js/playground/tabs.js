// This module switches between the panel's tabs, on a click or an arrow key.

import { byId } from "../shared/dom.js";

const NAMES = /** @type {const} */ (["setup", "why", "debug", "evaluate", "ask"]);

/** @typedef {(typeof NAMES)[number]} Tab */

export class Tabs {
  /** @type {Tab} */
  shown = "setup";
  /** @type {(() => void)[]} */
  #listeners = [];

  constructor() {
    NAMES.forEach((name, at) => {
      const tab = byId(`tab-${name}`);
      tab.onclick = () => this.show(name);
      tab.onkeydown = (event) => {
        const step = { ArrowLeft: NAMES.length - 1, ArrowRight: 1 }[event.key];
        if (!step) return;
        this.show(NAMES[(at + step) % NAMES.length]);
        byId(`tab-${this.shown}`).focus();
      };
    });
    this.#mark();
  }

  /** @param {() => void} listener */
  onChange(listener) {
    this.#listeners.push(listener);
  }

  /** @param {Tab} name */
  show(name) {
    if (name === this.shown) return;
    this.shown = name;
    this.#mark();
    for (const listener of this.#listeners) listener();
  }

  #mark() {
    for (const name of NAMES) {
      byId(`tab-${name}`).setAttribute("aria-selected", String(name === this.shown));
      byId(`tab-${name}`).tabIndex = name === this.shown ? 0 : -1;
      byId(name).hidden = name !== this.shown;
    }
  }
}
