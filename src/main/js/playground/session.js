// The work that is open, and its game in the interpreter. The panels listen to it, and act through it.

import { tr } from "../shared/messages.js";
import { Failure, Interpreter, problemsOf } from "./interpreter.js";
import { NO_GAME, PERSON } from "./work.js";

/** @import { Breakpoint, Problem, Requests, Rules, State } from "./protocol.js" */
/** @import { Parts } from "../shared/board/picking.js" */
/** @import { Work } from "./work.js" */

/**
 * - `work`: there is something new to keep.
 * - `rules`: the program or its settings have been loaded afresh.
 * - `state`: the game has moved, or can no longer be shown.
 * - `legal`: the legal moves have come.
 * - `notice`: the problems, or whether it is busy, have changed.
 * @typedef {"work" | "rules" | "state" | "legal" | "notice"} Topic
 */

/** @typedef {"play" | "goTo" | "step" | "back" | "rewind"} Action */

/** After this many milliseconds a request is worth a Stop button, and is not waited for. */
const SLOW = 700;

export class Session {
  /** @type {Rules | null} */
  rules = null;
  /** Null while the work does not open. @type {State | null} */
  state = null;
  /** What led to the state. @type {Action | "open"} */
  cause = "open";
  /** Null if they are not known. @type {Parts[] | null} */
  legal = null;
  /** Settled once the legal moves have come, or will not. */
  whenLegal = Promise.resolve();
  /** @type {Problem[]} */
  problems = [];
  /** @type {Breakpoint[]} */
  breakpoints = [];
  /** Whether the next move pauses at its first statement. */
  stepwise = false;
  isSlow = false;
  /** How many requests are under way. */
  pending = 0;

  #interpreter = new Interpreter();
  #events = new EventTarget();
  /** The interpreter's life in which the game was opened. */
  #openedIn = -1;
  /** Goes up when a work is opened, so that answers about the one before are dropped. */
  #edition = 0;

  /** @param {Work} work */
  constructor(work) {
    this.work = work;
  }

  /**
   * @param {Topic} topic
   * @param {() => void} listener
   */
  on(topic, listener) {
    this.#events.addEventListener(topic, listener);
  }

  /** @param {...Topic} topics */
  #tell(...topics) {
    for (const topic of topics) this.#events.dispatchEvent(new Event(topic));
  }

  /** @param {Problem[]} problems */
  notify(problems) {
    this.problems = problems;
    this.#tell("notice");
  }

  /**
   * Changes what does not touch the game.
   * @param {Partial<Work>} changed
   */
  keep(changed) {
    this.work = { ...this.work, ...changed };
    this.#tell("work");
  }

  /**
   * Changes the work, and replays its game as far as it goes.
   * @param {Partial<Work>} changed
   * @param {Problem[]} warnings
   */
  async open(changed = {}, warnings = []) {
    const edition = ++this.#edition;
    this.keep(changed);
    if (this.#interpreter.busyFor > SLOW) this.#interpreter.stop();
    try {
      const opened = await this.#reopen();
      if (edition !== this.#edition) return;
      this.rules = opened.rules;
      this.problems = [...warnings, ...opened.warnings];
      this.#tell("rules");
      this.#show(opened.state, "open");
    } catch (thrown) {
      const problems = problemsOf(thrown);
      if (edition !== this.#edition) return;
      this.state = this.legal = null;
      this.problems = problems.length ? problems : Failure.saying(tr("Stopped before the game was ready.")).problems;
      this.#tell("state", "notice");
    }
  }

  /** Opens the program as it has been edited. A change to its board takes the place of any board that was set. */
  async edited() {
    const [declared, edition] = [this.rules?.declared, this.#edition + 1];
    await this.open();
    const isRedeclared = edition === this.#edition && declared && declared !== this.rules?.declared;
    if (isRedeclared && this.work.board) await this.open({ board: "" });
  }

  async #reopen() {
    this.#openedIn = this.#interpreter.life;
    const opening = this.#timed(this.#interpreter.ask("open", { work: this.work }));
    const opened = await opening;
    if (this.breakpoints.length) {
      const marked = await this.#interpreter.ask("breakpoints", { lines: this.breakpoints });
      opened.state.breakpoints = marked.breakpoints;
    }
    return opened;
  }

  /**
   * Asks about the game, which is first opened again if its worker was ended.
   * @template {keyof Requests} A
   * @param {A} ask
   * @param {Requests[A][0]} fields
   */
  async ask(ask, fields) {
    if (this.state && this.#openedIn !== this.#interpreter.life) await this.#reopen();
    return this.#timed(this.#interpreter.ask(ask, fields));
  }

  /**
   * @template T
   * @param {Promise<T>} request
   */
  async #timed(request) {
    this.pending++;
    const timer = setTimeout(() => {
      this.isSlow = true;
      this.#tell("notice");
    }, SLOW);
    this.#tell("notice");
    try {
      return await request;
    } finally {
      clearTimeout(timer);
      if (--this.pending === 0) this.isSlow = false;
      this.#tell("notice");
    }
  }

  stop() {
    this.#interpreter.stop();
  }

  /**
   * Moves the game, and says whether that was done.
   * @template {Action} A
   * @param {A} action
   * @param {Requests[A][0]} fields
   */
  async act(action, fields) {
    const edition = this.#edition;
    if (!this.state) return false;
    try {
      const state = await this.ask(action, fields);
      if (edition !== this.#edition) return false;
      this.problems = [];
      this.#show(state, action);
      return true;
    } catch (thrown) {
      if (edition === this.#edition) this.notify(problemsOf(thrown));
      return false;
    }
  }

  /**
   * @param {State} state
   * @param {Action | "open"} cause
   */
  #show(state, cause) {
    this.state = state;
    this.cause = cause;
    this.legal = null;
    // While an edit refuses a move, the work stays at its place, so that mending the rule brings the game back.
    const isCutShort = cause === "open" && state.why !== null;
    this.keep({
      record: state.moves.length || this.work.record ? state.record : "",
      at: isCutShort ? this.work.at : state.at,
    });
    this.#tell("state", "notice");
    this.whenLegal = this.#findLegal(state);
  }

  /** @param {State} state */
  async #findLegal(state) {
    try {
      const { moves, failed = "", problem } = await this.ask("legal", {});
      if (state !== this.state) return;
      this.legal = moves ?? null;
      if (problem && !state.why)
        this.notify([{ ...problem, message: tr("in trying {0}: {1}", failed, problem.message) }]);
      this.#tell("legal");
    } catch (thrown) {
      if (state === this.state) this.notify(problemsOf(thrown));
    }
  }

  /** @param {Parts | string} move */
  play(move) {
    return this.act("play", { move, stepwise: this.stepwise });
  }

  /** Against the computer it goes back to the person's last move. */
  async undo() {
    const hasPerson = Object.values(this.work.players).includes(PERSON);
    while (this.state && (await this.act("goTo", { at: this.state.at - (this.state.inTurn ? 0 : 1) }))) {
      if (!hasPerson || this.state.at === 0 || this.work.players[this.state.side] === PERSON) return;
    }
  }

  newGame() {
    return this.open(NO_GAME);
  }

  /**
   * Gives those that have a statement to stop at.
   * @param {Breakpoint[]} lines
   */
  async setBreakpoints(lines) {
    this.breakpoints = lines;
    try {
      return this.state ? (await this.ask("breakpoints", { lines })).breakpoints : lines;
    } catch (thrown) {
      this.notify(problemsOf(thrown));
      return lines;
    }
  }
}
