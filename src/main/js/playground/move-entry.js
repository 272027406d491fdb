// This module takes a person's moves. It collects the parts of a move until the move is complete, and then plays it. A
// part is a point or a word: E7-E8-queen has three.

import { afterClick, choicesAfter } from "../shared/board/picking.js";
import { tr } from "../shared/messages.js";
import { field } from "./forms.js";
import { Signal } from "./signal.js";
import { PERSON } from "./work.js";

/** @import { Opponent } from "./opponent.js" */
/** @import { State } from "./protocol.js" */
/** @import { Session } from "./session.js" */
/** @import { Part, Parts } from "../shared/board/picking.js" */
/** @import { Colour, Scene } from "../shared/board/scene.js" */

export class MoveEntry {
  changed = new Signal();
  /**
   * These are the parts of the move that have been picked so far.
   * @type {Parts}
   */
  parts = [];
  /**
   * This is the board after the parts picked so far. It is null until the interpreter has sent that board.
   * @type {Scene | null}
   */
  scene = null;
  /** @type {State | null} */
  #state = null;
  #session;
  #opponent;

  /**
   * @param {Session} session
   * @param {Opponent} opponent
   */
  constructor(session, opponent) {
    this.#session = session;
    this.#opponent = opponent;
    session.on("state", () => {
      const { state, cause } = session;
      // If the move is refused, its earlier parts stay picked, so that one wrong click does not make the user start
      // again.
      const keepsParts = state === this.#state || (cause === "play" && state?.why);
      this.#state = state;
      if (!keepsParts || !this.isOpen) this.parts = [];
      if (!this.parts.length) this.scene = null;
      this.changed.send();
    });
    session.on("legal", () => this.changed.send());
    opponent.changed.listen(() => (this.isOpen ? this.changed.send() : this.cancel()));
  }

  /** Tells whether the game is waiting for a person's move. */
  get isOpen() {
    return this.#session.mover === PERSON && !this.#opponent.isThinking;
  }

  /** Returns the parts that the person can pick next. */
  get choices() {
    return this.isOpen ? choicesAfter(this.#session.legal ?? [], this.parts) : [];
  }

  /** Returns the parts with which the person can start a move. */
  get starts() {
    return this.isOpen ? choicesAfter(this.#session.legal ?? [], []) : [];
  }

  /**
   * Returns the words, such as a piece's name, that start a legal drop (placing a piece from the person's hand, as in
   * shogi).
   */
  get droppable() {
    const { state } = this.#session;
    const { starts } = this;
    const hand = state?.scene.dressing?.hands?.filter(({ colour }) => colour === state.side) ?? [];
    return hand.map(({ word }) => word).filter((word) => starts.includes(word));
  }

  cancel() {
    this.#setParts([]);
  }

  /** @param {Parts} parts */
  #setParts(parts) {
    this.parts = parts;
    if (!parts.length) this.scene = null;
    this.changed.send();
    if (!parts.length) return;
    this.#session.attempt(async () => {
      const { scene } = await this.#session.ask("preview", { move: parts });
      if (parts !== this.parts) return;
      this.scene = scene;
      this.changed.send();
    });
  }

  /** Tells whether a person may try a move now. If not, the page says why. */
  #mayMove() {
    const session = this.#session;
    if (session.resigned || session.state?.stop === "over") session.warn(tr("The game is over."));
    else if (session.mover && !this.isOpen) session.warn(tr("It is the computer's turn."));
    else return true;
    return false;
  }

  /** @param {Part} part */
  async pick(part) {
    const session = this.#session;
    const { state, stops } = session;
    if (!session.rules?.takesMoves) {
      const colour = /** @type {Colour | ""} */ (field("lay").value);
      await session.act("play", { move: [part], colour: colour || undefined });
      return;
    }
    if (state?.count && session.isAtEnd && typeof part === "number") return void (await session.mark(part));
    if (!this.#mayMove()) return;
    await session.whenLegal;
    if (state !== session.state || stops !== session.stops) return;
    const { parts, isWhole } = afterClick(session.legal ?? [], this.#swapsPiece(part) ? [] : this.parts, part);
    if (isWhole) await session.play(parts);
    else session.dismissRefusal();
    // A piece that cannot move can still be picked, so that the rules can say what is wrong with the move that the user
    // intends.
    if (!isWhole || session.state?.why?.incomplete) this.#setParts(parts);
  }

  /**
   * Tells whether a click selects a different piece of the person's, instead of continuing the picked piece's move.
   * @param {Part} part
   */
  #swapsPiece(part) {
    const { state } = this.#session;
    const isOwn = (/** @type {Part} */ each) => state?.scene[state.side].includes(Number(each));
    const [picked, ...more] = this.parts;
    return !more.length && picked !== part && isOwn(picked) && isOwn(part) && !this.choices.includes(part);
  }

  /**
   * Starts a move from the piece that the user has begun to drag. If that piece's point was the last one picked, the
   * drag continues the move in progress instead.
   * @param {number} from
   */
  lift(from) {
    if (this.parts.at(-1) === from) return;
    this.cancel();
    this.pick(from);
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  drop(from, to) {
    if (this.parts.at(-1) === from) this.pick(to);
  }

  /**
   * Plays a typed move, and returns whether it was accepted.
   * @param {string} text
   */
  async type(text) {
    const session = this.#session;
    if (session.rules?.takesMoves && !this.#mayMove()) return false;
    this.cancel();
    return (await session.play(text)) && !session.state?.why;
  }
}
