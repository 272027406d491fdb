// This module makes the buttons that stand for sets of points or for a position. Hovering over or focusing a button
// shows its value on the board. Pressing it pins the value, which then stays on the board from turn to turn.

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

export class Highlighter {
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
   * Draws a turn's board and replaces all the buttons. The focus passes to the new button that has the focused one's
   * key.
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
   * Tells whether the button with this key is pinned or focused, in which case it must stay visible.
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
    // This is mousemove and not mouseenter, so that a button which appears under a still mouse does not hide the pinned
    // value.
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
