// The session holds the open work and its game in the interpreter. The panels listen to it, and act through it.
// A "work" is a rule program together with a game. A game that is "put aside" is kept in the work's list of earlier
// games, from which the user can bring it back.

import { tr } from "../shared/messages.js";
import { Failure, Interpreter, problemsOf } from "./interpreter.js";
import { seating } from "./seating.js";
import { hasBegun, lonePerson, movesOf, NO_GAME, PERSON, withGameAside } from "./work.js";

/** @import { Breakpoint, Problem, Requests, Rules, State } from "./protocol.js" */
/** @import { Parts } from "../shared/board/picking.js" */
/** @import { Game, Work } from "./work.js" */

/**
 * A panel can listen for these events:
 * - `work`: the work has changed, and should be stored.
 * - `rules`: the program or its settings have been loaded afresh.
 * - `state`: the game has moved, or can no longer be shown.
 * - `legal`: the legal moves have come.
 * - `notice`: the problems have changed, or a request has begun, turned slow or ended.
 * @typedef {"work" | "rules" | "state" | "legal" | "notice"} Topic
 */

/** @typedef {"play" | "agree" | "guessDead" | "cut" | "goTo" | "step" | "back" | "rewind"} Action */

/** A request that takes more milliseconds than this gets a Stop button, and is cancelled when a work is opened. */
const SLOW = 700;
/**
 * If a new move discards more than this many undone moves, the old game is put aside. The limit is the most that one
 * press of Undo takes back.
 */
const FEW_MOVES = 2;

export class Session {
  /**
   * This describes the loaded program's board and options. It is null until the work has opened once.
   * @type {Rules | null}
   */
  rules = null;
  /**
   * This describes the game as it stands. It is null while the work fails to open.
   * @type {State | null}
   */
  state = null;
  /** This tells a work that failed to open from one that is still being opened. Neither has a state. */
  hasFailed = false;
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
  /** While this is true, the debugger pauses at the first statement that each move runs. */
  stepwise = false;
  isSlow = false;
  /** This counts the requests that are under way. */
  pending = 0;
  /** This counts the calls of `stop`, so that an action of several requests can tell that it was stopped. */
  stops = 0;
  /**
   * This is how many moves the current game had when it replaced a game that was put aside, or null if it replaced
   * none.
   * @type {number | null}
   */
  replacedAt = null;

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

  /** @param {string} message */
  warn(message) {
    this.notify([{ severity: "warning", message, hint: "" }]);
  }

  /**
   * Runs an action, and shows its problems if it fails.
   * @param {() => Promise<unknown>} action
   */
  async attempt(action) {
    try {
      await action();
    } catch (thrown) {
      this.notify(problemsOf(thrown));
    }
  }

  /** Tells whether the board shows the game's last position. */
  get isAtEnd() {
    return this.state !== null && !this.state.inTurn && this.state.at === this.state.moves.length;
  }

  /** Returns the side that has resigned in the position on the board, if one has. */
  get resigned() {
    return (this.isAtEnd && this.work.resigned) || null;
  }

  /** Tells whether the game has ended, but its result waits for the players to say which stones are dead. */
  get isMarking() {
    const count = this.isAtEnd && this.state?.count;
    return count ? this.work.marking || !count.isAgreed : false;
  }

  /** Returns the player whose turn it is, or null if the game is not waiting for a move. */
  get mover() {
    return this.state?.stop === "waiting" && !this.resigned ? this.work.players[this.state.side] : null;
  }

  /**
   * Opens another work.
   * @param {Work} work
   * @param {Problem[]} [warnings]
   */
  load(work, warnings) {
    this.rules = this.state = this.legal = this.replacedAt = null;
    this.hasFailed = false;
    return this.open(work, warnings);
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
   * Changes fields of the work, and replays its game for as long as the rules accept the moves.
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
      this.hasFailed = false;
      this.problems = [...warnings, ...opened.warnings];
      this.keep({ declared: opened.rules.declared, ...(this.work.wantsOpponent ? seating(opened.state) : {}) });
      this.#emit("rules");
      this.#show(opened.state, "open");
    } catch (thrown) {
      const problems = problemsOf(thrown);
      if (edition !== this.#edition) return;
      this.state = this.legal = null;
      this.hasFailed = true;
      this.problems = problems.length ? problems : Failure.saying(tr("Stopped before the game was ready.")).problems;
      this.#emit("rules", "state", "notice");
    }
  }

  /**
   * Reopens the work after an edit. If the edit changed the declared board, any board chosen in the settings is
   * dropped.
   */
  async edited() {
    const [declared, edition] = [this.work.declared, this.#edition + 1];
    await this.open();
    const isRedeclared = edition === this.#edition && declared && declared !== this.work.declared;
    if (isRedeclared && this.work.board) await this.open({ board: "" });
  }

  /**
   * Asks the interpreter for the state's messages again, after the page's language has changed. The game stays where it
   * is.
   */
  async translate() {
    const { state } = this;
    if (!state || (this.cause === "open" && this.problems.length)) return this.open();
    return this.attempt(async () => {
      Object.assign(state, await this.ask("state", {}));
      this.#emit("rules", "state", "legal");
    });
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
    this.stops++;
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
    if (cause === "open") this.#keepOpened(state);
    else this.#keepPlayed(state);
    this.#emit("state", "notice");
    this.whenLegal = this.#findLegal(state);
  }

  /**
   * Stores the game that has just been opened. If edited rules refuse a move or end the game sooner, the work still
   * keeps its move number, so that undoing the edit restores the position.
   * @param {State} state
   */
  #keepOpened({ record, moves }) {
    if (this.work.record) this.keep({ record, at: Math.min(this.work.at, moves.length) });
  }

  /** @param {State} state */
  #keepPlayed({ record, moves, at }) {
    const { work } = this;
    const now = movesOf({ ...work, record });
    const before = movesOf(work);
    const fork = before.findIndex((move, number) => move !== now[number]);
    if (fork >= 0 && before.length - fork > FEW_MOVES) {
      this.replacedAt = moves.length;
      this.keep({ earlier: withGameAside({ ...work, at: before.length }) });
    }
    // A resignation and a recorded result are cleared once the game's moves change.
    const isSameGame = fork < 0 && now.length === before.length;
    this.keep({ record, at, ...(!isSameGame && { resigned: "", info: { ...work.info, result: "" } }) });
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

  /**
   * Plays a move. If it ends the game with dead stones to agree on, the computer marks them for the players to check.
   * @param {Parts | string} move
   */
  async play(move) {
    const isPlayed = await this.act("play", { move, stepwise: this.stepwise });
    if (isPlayed && this.isMarking && !this.state?.count?.isAgreed) {
      this.keep({ marking: true });
      await this.act("guessDead", {});
    }
    return isPlayed;
  }

  /** Takes back the passes that ended the game, or against the computer only as far as the person's own. */
  async resume() {
    const moves = this.state?.moves ?? [];
    if (lonePerson(this.work)) await this.#walk(-1);
    else await this.act("goTo", { at: moves.slice(0, -1).findLastIndex((move) => move !== "pass") + 1 });
  }

  /** Resigns for the person in the position on the board, which becomes the end of the game. */
  async resign() {
    if (this.isAtEnd || (await this.act("cut", {}))) this.setResigned(lonePerson(this.work) ?? this.state?.side ?? "");
  }

  /** Takes back a person's resignation, or a move. Against the computer, it goes back to the person's turn. */
  async undo() {
    if (this.resigned && this.work.players[this.resigned] === PERSON) this.setResigned("");
    else await this.#walk(-1);
  }

  /** Plays the next move again. Against the computer, it goes on to the person's turn. */
  redo() {
    return this.#walk(1);
  }

  /** @param {-1 | 1} way */
  async #walk(way) {
    while (this.state) {
      const wanted = this.state.at + (this.state.inTurn && way < 0 ? 0 : way);
      if (!(await this.act("goTo", { at: wanted })) || this.state.at !== wanted) return;
      if (!lonePerson(this.work) || this.mover === PERSON || wanted === 0 || this.isAtEnd) return;
    }
  }

  /**
   * Marks or unmarks a point, such as a dead stone, at the end of the game. If no point is given, it confirms the
   * marked points.
   * @param {number} [point]
   */
  mark(point) {
    this.keep({ marking: point !== undefined });
    return this.act("agree", { point });
  }

  /** Hides the message about the latest refused move, once the user has gone on to another move. */
  dismissRefusal() {
    if (!this.state?.why) return;
    this.state.why = null;
    this.#emit("state");
  }

  /** @param {Game["resigned"]} resigned */
  setResigned(resigned) {
    this.keep({ resigned });
    this.problems = [];
    this.#emit("state", "notice");
  }

  /**
   * Puts the game aside among the work's earlier games, and opens another in its place.
   * @param {Partial<Game>} game Any field that is left out gets its value for a new game.
   * @param {Problem[]} [warnings]
   */
  replaceGame(game = {}, warnings = []) {
    const next = { ...this.work, ...NO_GAME, ...game };
    const others = this.work.earlier.filter((each) => each !== game);
    if (hasBegun(this.work)) this.replacedAt = others.length < this.work.earlier.length ? null : movesOf(next).length;
    else if (hasBegun(next)) this.replacedAt = null;
    return this.open({ ...next, earlier: withGameAside({ ...this.work, earlier: others }) }, warnings);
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
