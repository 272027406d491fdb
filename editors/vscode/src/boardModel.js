// This model holds what the board shows for one debug session, and handles clicks. It calls the debug adapter, never VS
// Code. A move is picked in parts, each a point or a word: E7-E8-queen has three.

import { afterClick, choicesAfter } from "../../../src/main/js/shared/board/picking.js";

/** @import { Shape } from "../../../src/main/js/shared/board/layout.js" */
/** @import { Part, Parts } from "../../../src/main/js/shared/board/picking.js" */
/** @import { Colour, Scene } from "../../../src/main/js/shared/board/scene.js" */

/** @typedef {{ name: string, points: number[], members: NamedSet[] }} NamedSet */

/**
 * `dolduk.app.dap.BoardState` writes this at each stop.
 * @typedef {object} BoardState
 * @property {Shape} shape
 * @property {Scene} scene
 * @property {Colour} side
 * @property {string} heading
 * @property {boolean} refused
 * @property {boolean} takesMove
 * @property {NamedSet[]} sets
 */

/**
 * A picture is everything that the panel draws.
 * @typedef {object} Picture
 * @property {BoardState} state
 * @property {Parts} picked The start of a move.
 * @property {Parts} choices The parts that can follow `picked` in a legal move.
 * @property {{ name: string, points: number[] }} [shown] The set of points that the user last evaluated or selected in
 *   the editor.
 * @property {boolean} ended
 */

export class BoardModel {
  /** @type {Picture | undefined} */
  picture;
  /**
   * This promise gives the legal moves at the debugger's current stop.
   * @type {Promise<{ moves: Parts[] } | undefined> | undefined}
   */
  #legal;
  /**
   * This counts the times that the debugger has stopped, so that a reply about an earlier stop can be recognised and
   * dropped.
   */
  #stops = 0;
  #ask;
  #draw;

  /**
   * @param {(command: string, args: object) => PromiseLike<any>} ask Makes a request of the adapter.
   * @param {() => void} draw Called when the picture has changed.
   */
  constructor(ask, draw) {
    this.#ask = ask;
    this.#draw = draw;
  }

  /** @param {BoardState} state */
  async stopped(state) {
    this.#stops++;
    this.picture = { state, picked: [], choices: [], ended: false };
    this.#draw();
    this.#legal = state.takesMove ? this.#askAtThisStop("dolduk/legal", {}) : undefined;
    await this.#withLegal((legal, { picked }) => this.#hold(legal, picked));
  }

  ended() {
    this.#stops++;
    if (this.picture) this.#change({ ...this.#closed(this.picture), ended: true });
  }

  /**
   * Shows the sets of points that are in scope in this stack frame.
   * @param {number} frameId
   */
  async lookAt(frameId) {
    const state = await this.#askAtThisStop("dolduk/board", { frameId });
    if (state && this.picture) this.#change({ state: { ...this.picture.state, sets: state.sets } });
  }

  /**
   * Highlights an expression's points until the debugger next stops. Text that yields no points, such as a command,
   * changes nothing.
   * @param {string} expression
   * @param {number} [frameId]
   */
  async lightExpression(expression, frameId) {
    const state = await this.#askAtThisStop("dolduk/board", { expression, frameId });
    if (state?.points.length) this.light(expression, state.points);
  }

  /** @type {(name: string, points: number[]) => void} */
  light = (name, points) => this.#change({ shown: { name, points } });

  /**
   * Adds a part to the move, and plays the move once it is complete.
   * @param {Part} part
   */
  pick(part) {
    return this.#withLegal((legal, picture) => {
      const { parts, isWhole } = afterClick(legal, picture.picked, part);
      if (!isWhole) return this.#hold(legal, parts);
      this.#change(this.#closed(picture));
      return this.#ask("dolduk/play", { parts });
    });
  }

  /** Forgets the parts picked so far. */
  cancel() {
    return this.#withLegal((legal) => this.#hold(legal, []));
  }

  /**
   * Waits for the legal moves, and then runs the action if the user can still pick a move at the debugger's current
   * stop. Actions run in the order of the calls.
   * @param {(legal: Parts[], picture: Picture) => unknown} act
   */
  async #withLegal(act) {
    const stop = this.#stops;
    const legal = await this.#legal;
    if (legal && stop === this.#stops && this.picture?.state.takesMove) await act(legal.moves, this.picture);
  }

  /** @type {(legal: Parts[], picked: Parts) => void} */
  #hold = (legal, picked) => this.#change({ picked, choices: choicesAfter(legal, picked) });

  /** @type {(picture: Picture) => Partial<Picture>} */
  #closed = ({ state }) => ({ state: { ...state, takesMove: false }, picked: [], choices: [] });

  /** @param {Partial<Picture>} changed */
  #change(changed) {
    if (!this.picture) return;
    this.picture = { ...this.picture, ...changed };
    this.#draw();
  }

  /**
   * Sends a request to the adapter. The result is undefined if the request fails, or if the debugger has moved on
   * meanwhile.
   * @type {(command: string, args: object) => Promise<any>}
   */
  async #askAtThisStop(command, args) {
    const stop = this.#stops;
    const answer = await this.#ask(command, args).then(undefined, () => undefined);
    return stop === this.#stops ? answer : undefined;
  }
}
