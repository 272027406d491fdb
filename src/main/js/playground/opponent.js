// The computer player thinks in a worker of its own, so the page can be used meanwhile.

import { Interpreter, problemsOf } from "./interpreter.js";
import { Signal } from "./signal.js";
import { PERSON, USUAL_COMPUTER } from "./work.js";

/** @import { State } from "./protocol.js" */
/** @import { Session } from "./session.js" */

/** Even a random move takes this many milliseconds, so that it can be seen. */
const SHORTEST_SEARCH = 200;

export class Opponent {
  changed = new Signal();
  #interpreter = new Interpreter();
  #session;
  /**
   * This token identifies the search under way, so that the result of a cancelled one is ignored.
   * @type {object | null}
   */
  #search = null;
  /**
   * The user stopped the computer in this state, so it does not start again by itself there.
   * @type {State | null}
   */
  #stoppedIn = null;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    session.on("state", () => {
      if (session.state !== this.#stoppedIn) this.restart();
    });
  }

  get isThinking() {
    return this.#search !== null;
  }

  /** Tells whether it is the computer's turn but the computer is not searching for a move. */
  get isPaused() {
    const { mover } = this.#session;
    return mover !== null && mover !== PERSON && !this.isThinking;
  }

  /**
   * Cancels any search, and starts one if it is the computer's turn. If the user has only stepped back to an earlier
   * position, the computer waits, because its move would replace the later moves.
   */
  restart() {
    const { state, cause, isAtEnd } = this.#session;
    this.#cancel();
    if (this.isPaused && !state?.why && (isAtEnd || cause === "play")) this.play();
  }

  stop() {
    this.#stoppedIn = this.#session.state;
    this.#cancel();
  }

  #cancel() {
    this.#interpreter.stop();
    this.#setSearch(null);
  }

  /** @param {object | null} search */
  #setSearch(search) {
    this.#search = search;
    this.changed.send();
  }

  /** Has the computer play one move for the side to move, even if a person controls that side. */
  async play() {
    const session = this.#session;
    const { state, work, mover } = session;
    if (!state || !mover || this.isThinking) return;
    const search = {};
    this.#setSearch(search);
    const player = mover === PERSON ? USUAL_COMPUTER : mover;
    const pause = new Promise((done) => setTimeout(done, SHORTEST_SEARCH));
    try {
      const fields = { work: { ...work, at: state.at }, player, seed: Date.now() };
      const [{ move, lines, resigns }] = await Promise.all([this.#interpreter.ask("best", fields), pause]);
      if (search !== this.#search) return;
      if (resigns && mover !== PERSON && session.isAtEnd) session.setResigned(state.side);
      else if (move) await session.play(move);
      else session.warn(lines.join("\n"));
    } catch (thrown) {
      const problems = problemsOf(thrown);
      if (problems.length) session.notify(problems);
    }
    if (search === this.#search) this.#setSearch(null);
  }
}
