// This module switches between the panel's tabs, on a click or an arrow key.

import { byId } from "../shared/dom.js";
import { Signal } from "./signal.js";

const NAMES = /** @type {const} */ (["setup", "why", "debug", "evaluate", "ask"]);

/** @typedef {(typeof NAMES)[number]} Tab */

export class Tabs {
  /** @type {Tab} */
  shown = "setup";
  changed = new Signal();
  /**
   * This is the tab that the user had open before the page switched to another tab by itself.
   * @type {Tab | null}
   */
  #interrupted = null;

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

  /** @param {Tab} name */
  show(name) {
    this.#interrupted = null;
    if (name === this.shown) return;
    this.shown = name;
    this.#mark();
    this.changed.send();
  }

  /**
   * Shows a tab until `resume` is called, or the user chooses another.
   * @param {Tab} name
   */
  interruptWith(name) {
    const chosen = this.#interrupted ?? this.shown;
    this.show(name);
    this.#interrupted = chosen;
  }

  resume() {
    if (this.#interrupted) this.show(this.#interrupted);
  }

  #mark() {
    for (const name of NAMES) {
      byId(`tab-${name}`).setAttribute("aria-selected", String(name === this.shown));
      byId(`tab-${name}`).tabIndex = name === this.shown ? 0 : -1;
      byId(name).hidden = name !== this.shown;
    }
  }
}
