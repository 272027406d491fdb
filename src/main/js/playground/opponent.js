// The computer player thinks in a worker of its own, so the page can be used meanwhile.

import { byId } from "../shared/dom.js";
import { Interpreter, problemsOf } from "./interpreter.js";
import { PERSON } from "./work.js";

/** @import { Session } from "./session.js" */

/** Even a random move takes this many milliseconds, so that it can be seen. */
const SHORTEST_SEARCH = 200;
const DEFAULT_PLAYER = "mcts:1s";

export class Opponent {
  #interpreter = new Interpreter();
  #session;
  /**
   * This token identifies the search under way, so that the result of a cancelled one is ignored.
   * @type {object | null}
   */
  #search = null;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    session.on("state", () => {
      const { state, cause } = session;
      this.stop();
      if (state && !state.why && (cause === "play" || state.at === state.moves.length)) this.playIfDue();
    });
    byId("computer").onclick = () => this.#think();
    byId("stop-thinking").onclick = () => this.stop();
  }

  get isThinking() {
    return this.#search !== null;
  }

  playIfDue() {
    const { state, work } = this.#session;
    if (state && work.players[state.side] !== PERSON) this.#think();
  }

  stop() {
    this.#interpreter.stop();
    this.#setSearch(null);
  }

  /** @param {object | null} search */
  #setSearch(search) {
    this.#search = search;
    byId("thinking").hidden = !search;
  }

  async #think() {
    const session = this.#session;
    const { state, work } = session;
    if (state?.stop !== "waiting" || this.isThinking) return;
    const search = {};
    this.#setSearch(search);
    const player = work.players[state.side] === PERSON ? DEFAULT_PLAYER : work.players[state.side];
    try {
      const [{ move, lines }] = await Promise.all([
        this.#interpreter.ask("best", { work: { ...work, at: state.at }, player, seed: Date.now() }),
        new Promise((done) => setTimeout(done, SHORTEST_SEARCH)),
      ]);
      if (search !== this.#search) return;
      if (move) await session.play(move);
      else session.notify([{ severity: "warning", message: lines.join("\n"), hint: "" }]);
    } catch (thrown) {
      const problems = problemsOf(thrown);
      if (problems.length) session.notify(problems);
    }
    if (search === this.#search) this.#setSearch(null);
  }
}
