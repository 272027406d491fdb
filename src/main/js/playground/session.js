// The session holds the open work and its game in the interpreter. The panels listen to it, and act through it.

import { tr } from "../shared/messages.js";
import { Failure, Interpreter, problemsOf } from "./interpreter.js";
import { NO_GAME, PERSON } from "./work.js";

/** @import { Breakpoint, Problem, Requests, Rules, State } from "./protocol.js" */
/** @import { Parts } from "../shared/board/picking.js" */
/** @import { Work } from "./work.js" */

/**
 * A panel can listen for these events:
 * - `work`: the work has changed, and should be stored.
 * - `rules`: the program or its settings have been loaded afresh.
 * - `state`: the game has moved, or can no longer be shown.
 * - `legal`: the legal moves have come.
 * - `notice`: the problems have changed, or a request has begun, turned slow or ended.
 * @typedef {"work" | "rules" | "state" | "legal" | "notice"} Topic
 */

/** @typedef {"play" | "goTo" | "step" | "back" | "rewind"} Action */

/** A request that takes more milliseconds than this gets a Stop button, and is cancelled when a work is opened. */
const SLOW = 700;

export class Session {
  /** @type {Rules | null} */
  rules = null;
  /**
   * The state is null while the work fails to open.
   * @type {State | null}
   */
  state = null;
  /**
   * This is the action that produced the current state.
   * @type {Action | "open"}
   */
  cause = "open";
  /**
   * The legal moves are null until the interpreter has listed them.
   * @type {Parts[] | null}
   */
  legal = null;
  /** This promise resolves when the request for the legal moves has ended, whether or not it succeeded. */
  whenLegal = Promise.resolve();
  /** @type {Problem[]} */
  problems = [];
  /** @type {Breakpoint[]} */
  breakpoints = [];
  /** While this is true, each move pauses at its first statement. */
  stepwise = false;
  isSlow = false;
  /** This counts the requests that are under way. */
  pending = 0;

  #interpreter = new Interpreter();
  #events = new EventTarget();
  /**
   * This is the interpreter's `generation` when the game was opened. If they now differ, the game must be opened again.
   */
  #openedIn = -1;
  /** This count goes up whenever a work is opened, so that late replies about the previous work are dropped. */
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
  #emit(...topics) {
    for (const topic of topics) this.#events.dispatchEvent(new Event(topic));
  }

  /** @param {Problem[]} problems */
  notify(problems) {
    this.problems = problems;
    this.#emit("notice");
  }

  /**
   * Changes fields of the work and has it stored, without replaying its game.
   * @param {Partial<Work>} changed
   */
  keep(changed) {
    this.work = { ...this.work, ...changed };
    this.#emit("work");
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
      this.#emit("rules");
      this.#show(opened.state, "open");
    } catch (thrown) {
      const problems = problemsOf(thrown);
      if (edition !== this.#edition) return;
      this.state = this.legal = null;
      this.problems = problems.length ? problems : Failure.saying(tr("Stopped before the game was ready.")).problems;
      this.#emit("state", "notice");
    }
  }

  /**
   * Reopens the work after an edit. If the edit changed the declared board, any board chosen in the settings is
   * dropped.
   */
  async edited() {
    const [declared, edition] = [this.rules?.declared, this.#edition + 1];
    await this.open();
    const isRedeclared = edition === this.#edition && declared && declared !== this.rules?.declared;
    if (isRedeclared && this.work.board) await this.open({ board: "" });
  }

  async #reopen() {
    this.#openedIn = this.#interpreter.generation;
    const opening = this.#timed(this.#interpreter.ask("open", { work: this.work }));
    const opened = await opening;
    if (this.breakpoints.length) {
      const marked = await this.#interpreter.ask("breakpoints", { lines: this.breakpoints });
      opened.state.breakpoints = marked.breakpoints;
    }
    return opened;
  }

  /**
   * Sends a request to the interpreter. If the worker was ended since the game was opened, the game is reopened first.
   * @template {keyof Requests} A
   * @param {A} ask
   * @param {Requests[A][0]} fields
   */
  async ask(ask, fields) {
    if (this.state && this.#openedIn !== this.#interpreter.generation) await this.#reopen();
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
      this.#emit("notice");
    }, SLOW);
    this.#emit("notice");
    try {
      return await request;
    } finally {
      clearTimeout(timer);
      if (--this.pending === 0) this.isSlow = false;
      this.#emit("notice");
    }
  }

  stop() {
    this.#interpreter.stop();
  }

  /**
   * Performs an action that changes the game, and returns whether it succeeded.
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
    // If the edited rules refuse an earlier move, the work keeps its move number, so that fixing them restores the
    // game.
    const isCutShort = cause === "open" && state.why !== null;
    this.keep({
      record: state.moves.length || this.work.record ? state.record : "",
      at: isCutShort ? this.work.at : state.at,
    });
    this.#emit("state", "notice");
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
      this.#emit("legal");
    } catch (thrown) {
      if (state === this.state) this.notify(problemsOf(thrown));
    }
  }

  /** @param {Parts | string} move */
  play(move) {
    return this.act("play", { move, stepwise: this.stepwise });
  }

  /** Takes back one move. Against the computer, it takes back moves until it is the person's turn. */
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
   * Replaces the breakpoints, and returns those that have a statement to stop at.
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
