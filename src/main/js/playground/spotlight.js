// The spotlight highlights points on the board and lines in the editor. By default it highlights what the open tab is
// about. While the user points at another subject, such as a value, it highlights that subject instead.

import { html } from "../shared/dom.js";

/** @import { Editor } from "./editor.js" */
/** @import { Place } from "./protocol.js" */
/** @import { Scene } from "../shared/board/scene.js" */
/** @import { GameBoard } from "./game-board.js" */

/**
 * @typedef {object} Subject
 * @property {number[]} [points]
 * @property {Scene | null} [scene] A position to show in place of the game's.
 * @property {Place[]} [lines] Further lines of the program to highlight.
 * @property {Place | null} [place] The line that matters most, which is scrolled to.
 */

export class Spotlight {
  /** @type {Subject} */
  #resting = {};
  #board;
  #editor;

  /**
   * @param {GameBoard} board
   * @param {Editor} editor
   */
  constructor(board, editor) {
    this.#board = board;
    this.#editor = editor;
  }

  /** @param {Subject} subject */
  rest(subject) {
    this.#resting = subject;
    this.#show(subject);
  }

  /** @param {Subject} subject */
  #show({ points = [], scene = null, lines = [], place = null }) {
    this.#board.preview(scene);
    this.#board.light(points);
    this.#editor.light(lines, place);
  }

  /**
   * Makes a button that highlights its subject while it is hovered over or focused. With nothing to highlight, it is
   * plain text.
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
