// Lights stones and lines: what the panel is about, or for a moment what the reader points at.

import { html } from "../shared/dom.js";

/** @import { Editor } from "./editor.js" */
/** @import { Place } from "./protocol.js" */
/** @import { Scene } from "../shared/board/scene.js" */
/** @import { Table } from "./table.js" */

/**
 * @typedef {object} Subject
 * @property {number[]} [points]
 * @property {Scene | null} [scene] A position to show in place of the game's.
 * @property {Place[]} [lines] Lines that had a part in it.
 * @property {Place | null} [place] The line that matters most, which is scrolled to.
 */

export class Spotlight {
  /** @type {Subject} */
  #resting = {};
  #table;
  #editor;

  /**
   * @param {Table} table
   * @param {Editor} editor
   */
  constructor(table, editor) {
    this.#table = table;
    this.#editor = editor;
  }

  /** @param {Subject} subject */
  rest(subject) {
    this.#resting = subject;
    this.#show(subject);
  }

  /** @param {Subject} subject */
  #show({ points = [], scene = null, lines = [], place = null }) {
    this.#table.preview(scene);
    this.#table.light(points);
    this.#editor.light(lines, place);
  }

  /**
   * A text that shows its subject under the pointer or the focus, which a tap gives it.
   * @param {string} text
   * @param {Subject} subject
   */
  chip(text, subject, classes = "chip") {
    if (!subject.points?.length && !subject.scene && !subject.place) return html("span", { class: classes }, text);
    const chip = html("button", { class: classes }, text);
    chip.onpointerenter = chip.onfocus = chip.onclick = () => this.#show({ ...this.#resting, ...subject });
    chip.onblur = () => this.#show(this.#resting);
    chip.onpointerleave = () => document.activeElement !== chip && this.#show(this.#resting);
    return chip;
  }
}
