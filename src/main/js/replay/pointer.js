// Buttons that stand for sets or for a position. Pointing at one, or focusing it, shows them on the board; pressing it
// keeps them there from turn to turn.

import { byId, html, setPressed, setText } from "../shared/dom.js";
import { tr } from "../shared/messages.js";

/** @import { Board } from "../shared/board/board.js" */
/** @import { Value } from "./recording.js" */
/** @import { Scene } from "../shared/board/scene.js" */
/** @import { Sets } from "./sets.js" */

/**
 * @typedef {object} Subject
 * @property {string} key Its name, which is the same in every turn.
 * @property {Value[]} values
 * @property {number} [lastSeen] The move at which it had those values, if it does not exist now.
 */

export class Pointer {
  /** @param {Sets} sets */
  constructor(sets) {
    this.sets = sets;
    /** @type {Map<string, { button: HTMLElement, subject: Subject }>} */
    this.buttons = new Map();
    this.pinned = "";
    this.focused = "";
    /** @type {{ board: Board, scene: Scene } | undefined} */
    this.turn = undefined;
    this.showsOtherPosition = false;
    /** @type {Subject | undefined} */
    this.pointedAt = undefined;
  }

  /**
   * Draws a turn's board and makes its buttons afresh. One with the same key as before keeps the focus.
   * @param {Board} board
   * @param {Scene} scene
   * @param {() => void} makeButtons
   */
  duringTurn(board, scene, makeButtons) {
    this.focused = document.activeElement?.getAttribute("data-key") ?? "";
    const hadFocus = document.activeElement;
    this.turn = { board, scene };
    this.showsOtherPosition = true;
    this.buttons.clear();
    makeButtons();
    this.pin(this.pinned);
    if (!hadFocus?.isConnected) byId("slider").focus({ preventScroll: true });
    this.focus(this.focused);
  }

  /**
   * Whether the reader has hold of this button, so that it must not be folded away or dropped.
   * @param {string} key
   */
  holds(key) {
    return key === this.pinned || key === this.focused;
  }

  /**
   * @param {Subject} subject
   * @param {string} classes
   * @param {...(Node | string)} content
   */
  button(subject, classes, ...content) {
    const { key } = subject;
    const button = html("button", { class: classes, "data-key": key, "aria-pressed": key === this.pinned }, ...content);
    // Not on entering: a button that a new turn puts under a resting pointer must not put out the pressed one.
    button.onmousemove = () => this.pointedAt === subject || this.show(subject);
    button.onfocus = () => this.show(subject);
    button.onmouseleave = button.onblur = () => this.showPinned();
    button.onclick = () => this.pin(this.pinned === key ? "" : key);
    this.buttons.set(key, { button, subject });
    return button;
  }

  /** @param {string} key */
  focus(key) {
    this.buttons.get(key)?.button.focus({ preventScroll: true });
  }

  /** @param {string} key */
  pin(key) {
    this.pinned = key;
    for (const [own, { button }] of this.buttons) setPressed(button, own === key);
    this.showPinned();
  }

  showPinned() {
    this.show(this.buttons.get(this.pinned)?.subject);
  }

  /** @param {Subject | undefined} subject */
  show(subject) {
    if (!this.turn) return;
    this.pointedAt = subject;
    const { board, scene } = this.turn;
    const { key = "", values = [], lastSeen } = subject ?? {};
    const position = values.find((value) => typeof value !== "number");
    if (position) board.show(this.sets.stones(position));
    else if (this.showsOtherPosition) board.show(scene);
    this.showsOtherPosition = Boolean(position);
    board.light(position ? [] : [...new Set(values.flatMap((set) => this.sets.points(set)))]);
    if (lastSeen !== undefined) setText("caption", tr("Showing {0} as it was at move {1}", key, lastSeen));
    else setText("caption", position ? tr("Showing {0}, a remembered position", key) : "");
  }
}
