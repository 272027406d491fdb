// This is the board on which the user plays. It collects the parts of a move until the move is whole.

import { Board } from "../shared/board/board.js";
import { afterClick, choicesAfter, pointsOf, withPicked, wordsOf } from "../shared/board/picking.js";
import { changes } from "../shared/board/scene.js";
import { byId, html, isPressed, makeToggle, setChildren } from "../shared/dom.js";
import { tr } from "../shared/messages.js";

/** @import { Opponent } from "./opponent.js" */
/** @import { Session } from "./session.js" */
/** @import { Parts } from "../shared/board/picking.js" */
/** @import { Colour, Scene } from "../shared/board/scene.js" */

export class GameBoard {
  /** @type {Board | null} */
  #board = null;
  #drawn = "";
  /**
   * These are the parts of the move that the user has picked so far.
   * @type {Parts}
   */
  #parts = [];
  /**
   * This is the position before the last move, if the board showed it. It tells which stones that move removed.
   * @type {Scene | null}
   */
  #before = null;
  /** @type {{ scene: Scene, at: number } | null} */
  #last = null;
  #session;
  #opponent;

  /**
   * @param {Session} session
   * @param {Opponent} opponent
   */
  constructor(session, opponent) {
    this.#session = session;
    this.#opponent = opponent;
    session.on("rules", () => this.#makeBoard());
    session.on("state", () => this.#follow());
    session.on("legal", () => this.#draw());
    makeToggle("show-legal", true, () => this.#draw());
    byId("cancel").onclick = () => this.#setPicked([]);
    byId("board").addEventListener("keydown", (event) => event.key === "Escape" && this.#setPicked([]));
  }

  /** @param {number[]} points */
  light(points) {
    this.#board?.light(points);
  }

  /**
   * Shows a remembered position in place of the game's; null goes back to the game.
   * @param {Scene | null} scene
   */
  preview(scene) {
    byId("remembered").hidden = !scene;
    if (scene) this.#board?.show(scene);
    else this.#draw();
  }

  #makeBoard() {
    const shape = this.#session.rules?.shape;
    this.#last = null;
    // A board translates its tooltips when it is made, so a change of language needs a new board too.
    const drawn = JSON.stringify([shape, document.documentElement.lang]);
    if (!shape || drawn === this.#drawn) return;
    this.#drawn = drawn;
    this.#board = new Board(byId("board"), shape, { onPick: (point) => this.#pick(point) });
    this.#board.makeCellsToggle("cells");
  }

  #follow() {
    const { state } = this.#session;
    if (state && state.at !== this.#last?.at) this.#before = state.at - 1 === this.#last?.at ? this.#last.scene : null;
    if (state && !state.inTurn) this.#last = state;
    byId("board").classList.toggle("stale", !state);
    this.#setPicked([]);
  }

  /** @param {Parts} parts */
  #setPicked(parts) {
    this.#parts = parts;
    this.#draw();
  }

  #draw() {
    const { state, rules, legal } = this.#session;
    const parts = this.#parts;
    const next = choicesAfter(legal ?? [], parts);
    byId("cancel").hidden = !parts.length;
    if (legal || !state) this.#showWords(wordsOf(next));
    if (!state || !rules) return;
    const choices = parts.length || isPressed(byId("show-legal")) ? pointsOf(next) : [];
    byId("board").classList.toggle("many", choices.length > rules.shape.points.length / 3);
    if (parts.length) {
      this.#board?.show(withPicked(state.scene, state.side, parts, next));
      return;
    }
    const refused = state.why?.move && { ...state.why.move, refused: true };
    this.#board?.show({
      ...state.scene,
      move: refused ?? state.scene.move,
      taken: this.#before && !refused ? changes(this.#before, state.scene).taken : undefined,
      choices,
    });
  }

  /**
   * Shows a button for each word that can be played. The buttons are rebuilt only if the words change, to keep the
   * focus.
   * @param {string[]} words
   */
  #showWords(words) {
    const box = byId("words");
    if ([...box.children].map((button) => button.textContent).join() === words.join()) return;
    setChildren(
      box,
      words.map((word) =>
        Object.assign(html("button", { title: tr("Play {0}", word) }, word), { onclick: () => this.#pick(word) }),
      ),
    );
  }

  /** @param {number | string} part */
  async #pick(part) {
    const session = this.#session;
    const { state } = session;
    if (!session.rules?.takesMoves) {
      const colour = /** @type {Colour | ""} */ (/** @type {HTMLSelectElement} */ (byId("lay")).value);
      await session.act("play", { move: [part], colour: colour || undefined });
      return;
    }
    await session.whenLegal;
    if (state !== session.state || this.#opponent.isThinking) return;
    const { parts, isWhole } = afterClick(session.legal ?? [], this.#parts, part);
    if (isWhole) await session.play(parts);
    else this.#setPicked(parts);
  }
}
