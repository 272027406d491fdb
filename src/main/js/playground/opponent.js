// The computer as a player. It thinks in a worker of its own, so the page can be used meanwhile.

import { byId } from "../shared/dom.js";
import { Interpreter, problemsOf } from "./interpreter.js";
import { PERSON } from "./work.js";

/** @import { Session } from "./session.js" */

/** Even a random move takes this many milliseconds, so that it can be seen. */
const SHORTEST_THOUGHT = 200;
const USUAL = "mcts:1s";

export class Opponent {
  #interpreter = new Interpreter();
  #session;
  /** Stands for the thought under way. @type {object | null} */
  #thought = null;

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
    return this.#thought !== null;
  }

  playIfDue() {
    const { state, work } = this.#session;
    if (state && work.players[state.side] !== PERSON) this.#think();
  }

  stop() {
    this.#interpreter.stop();
    this.#setThought(null);
  }

  /** @param {object | null} thought */
  #setThought(thought) {
    this.#thought = thought;
    byId("thinking").hidden = !thought;
  }

  async #think() {
    const session = this.#session;
    const { state, work } = session;
    if (state?.stop !== "waiting" || this.isThinking) return;
    const thought = {};
    this.#setThought(thought);
    const player = work.players[state.side] === PERSON ? USUAL : work.players[state.side];
    try {
      const [{ move, lines }] = await Promise.all([
        this.#interpreter.ask("best", { work: { ...work, at: state.at }, player, seed: Date.now() }),
        new Promise((done) => setTimeout(done, SHORTEST_THOUGHT)),
      ]);
      if (thought !== this.#thought) return;
      if (move) await session.play(move);
      else session.notify([{ severity: "warning", message: lines.join("\n"), hint: "" }]);
    } catch (thrown) {
      const problems = problemsOf(thrown);
      if (problems.length) session.notify(problems);
    }
    if (thought === this.#thought) this.#setThought(null);
  }
}
