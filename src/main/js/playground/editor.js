// The editor shows the program in CodeMirror. The files that the program uses are shown too, but are read-only. The
// interpreter supplies the syntax colours and the errors.

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, indentUnit } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { EditorState, RangeSet } from "@codemirror/state";
import { Decoration, EditorView, gutter, hoverTooltip, keymap, lineNumbers } from "@codemirror/view";
import { byId, html, setChildren } from "../shared/dom.js";
import { grouped, tr, trn } from "../shared/messages.js";
import { field } from "./forms.js";
import { Interpreter, problemsOf } from "./interpreter.js";
import { breakpoints, colours, DOT, HOLLOW_DOT, litLines, MARKS } from "./marks.js";
import { listProblems, problemText } from "./problems.js";

/** @import { TransactionSpec } from "@codemirror/state" */
/** @import { BlockInfo } from "@codemirror/view" */
/** @import { Breakpoint, Place } from "./protocol.js" */
/** @import { Session } from "./session.js" */

/** The game is replayed once typing has paused for this many milliseconds. */
const PAUSE = 400;

export class Editor {
  #view = new EditorView({ parent: byId("editor") });
  #interpreter = new Interpreter();
  /**
   * This map holds each file's editor state. The entry of the visible file is stale, because the view has its current
   * state.
   * @type {Map<string, EditorState>}
   */
  #states = new Map();
  #shown = "";
  #timer = 0;
  #isColouring = false;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    field("source-file").onchange = () => this.#show(field("source-file").value);
    session.on("rules", () => this.#setUsed(session.rules?.used ?? {}));
    session.on("state", () => session.state && session.cause === "open" && this.#markHollow(session.state.breakpoints));
  }

  /**
   * Loads another program, and discards the undo history and the breakpoints.
   * @param {string} name
   * @param {string} source
   */
  load(name, source) {
    clearTimeout(this.#timer);
    this.#states = new Map([[name, this.#newState(source, true)]]);
    this.#shown = "";
    this.#session.breakpoints = [];
    this.#setUsed({});
  }

  get #own() {
    return [...this.#states.keys()][0];
  }

  /**
   * @param {string} doc
   * @param {boolean} isOwn
   */
  #newState(doc, isOwn) {
    const domEventHandlers = {
      click: (/** @type {EditorView} */ _, /** @type {BlockInfo} */ line) => this.#toggle(line.from),
    };
    const toggleHere = (/** @type {EditorView} */ { state }) =>
      this.#toggle(state.doc.lineAt(state.selection.main.head).from);
    const extensions = [
      MARKS,
      gutter({
        class: "breakpoints",
        markers: (view) => view.state.field(breakpoints.field),
        renderEmptyElements: true,
        domEventHandlers,
      }),
      lineNumbers({ domEventHandlers }),
      history(),
      bracketMatching({ brackets: "(){}" }),
      indentUnit.of("  "),
      keymap.of([{ key: "F9", run: toggleHere }, ...defaultKeymap, ...historyKeymap]),
      EditorState.languageData.of(() => [{ commentTokens: { line: "#" } }]),
      EditorState.readOnly.of(!isOwn),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of(() => ({ "aria-label": tr("Rules") })),
      EditorView.updateListener.of((update) => update.docChanged && this.#edited()),
      hoverTooltip((_, offset) => this.#hover(offset)),
    ];
    return EditorState.create({ doc, extensions });
  }

  /** @param {string} file */
  #state(file) {
    return file === this.#shown ? this.#view.state : this.#states.get(file);
  }

  /**
   * @param {string} file
   * @param {TransactionSpec} change
   */
  #apply(file, change) {
    const state = this.#states.get(file);
    if (file === this.#shown) this.#view.dispatch(change);
    else if (state) this.#states.set(file, state.update(change).state);
  }

  /** @param {Record<string, string>} used */
  #setUsed(used) {
    for (const file of [...this.#states.keys()].slice(1)) if (!Object.hasOwn(used, file)) this.#states.delete(file);
    for (const [file, text] of Object.entries(used)) {
      if (!this.#states.has(file)) this.#states.set(file, this.#newState(text, false));
    }
    const files = [...this.#states.keys()];
    setChildren(
      byId("source-file"),
      files.map((value, at) => html("option", { value }, at ? tr("{0} (read only)", value) : value)),
    );
    field("source-file").disabled = files.length === 1;
    this.#show(this.#states.has(this.#shown) ? this.#shown : this.#own);
  }

  /** @param {string} file */
  #show(file) {
    const state = this.#states.get(file);
    if (!state) return;
    field("source-file").value = file;
    if (file === this.#shown) return;
    if (this.#states.has(this.#shown)) this.#states.set(this.#shown, this.#view.state);
    this.#shown = file;
    this.#view.setState(state);
    this.#view.scrollDOM.scrollTop = 0;
    this.#colour();
  }

  #edited() {
    this.#session.keep({ source: this.#view.state.doc.toString() });
    this.#colour();
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => {
      this.#session.breakpoints = this.#breakpoints();
      this.#session.edited();
      this.check();
    }, PAUSE);
  }

  /** Updates the syntax colours. It sends one request at a time, and asks again if the text has changed meanwhile. */
  async #colour() {
    if (this.#isColouring) return;
    this.#isColouring = true;
    try {
      for (let doc = null; doc !== this.#view.state.doc;) {
        doc = this.#view.state.doc;
        const { tokens } = await this.#interpreter.ask("colours", { text: doc.toString() });
        const marks = tokens
          .filter(([from, to]) => from < to)
          .map(([from, to, kind]) => Decoration.mark({ class: `is-${kind}` }).range(from, to));
        if (doc === this.#view.state.doc) this.#view.dispatch({ effects: colours.set.of(Decoration.set(marks)) });
      }
    } catch (thrown) {
      problemsOf(thrown);
    } finally {
      this.#isColouring = false;
    }
  }

  /** Checks the program, underlines its problems, and shows how many there are. */
  async check() {
    const { work } = this.#session;
    const { problems } = await this.#interpreter
      .ask("check", { work })
      .catch((thrown) => ({ problems: problemsOf(thrown) }));
    const state = this.#state(work.name);
    if (state?.doc.toString() !== work.source) return;
    const diagnostics = problems.flatMap((problem) => {
      const { place, severity } = problem;
      if (place?.file !== work.name) return [];
      const [from, to] = [place.from, place.to].map((offset) => Math.min(offset, state.doc.length));
      /** @type {"error" | "warning" | "info"} */
      const level = severity === "error" || severity === "warning" ? severity : "info";
      return [{ from, to, severity: level, message: problemText(problem) }];
    });
    this.#apply(work.name, setDiagnostics(state, diagnostics));
    const first = problems.find((problem) => problem.severity === "error") ?? problems[0];
    const count = problems.length;
    byId("checked").textContent = count ? trn(count, "{0} problem", "{0} problems", grouped(count)) : tr("No problems");
    byId("checked").className = `link ${first ? "failed" : "held"}`;
    listProblems("all-problems", problems, this);
    byId("checked").onclick = () => {
      byId("all-problems").hidden = !byId("all-problems").hidden;
      if (first?.place) this.goTo(first.place);
    };
  }

  /** @param {number} offset */
  async #hover(offset) {
    const fields = { work: this.#session.work, file: this.#shown, offset };
    const { hover } = await this.#interpreter.ask("hover", fields).catch(() => ({ hover: null }));
    if (!hover?.paragraphs.length) return null;
    const paragraphs = hover.paragraphs.map(({ parts, preformatted }) =>
      html(preformatted ? "pre" : "p", {}, ...parts.map((part, at) => (at % 2 ? html("code", {}, part) : part))),
    );
    const dom = html("div", { class: "hover" }, ...paragraphs);
    return { pos: hover.place.from, end: hover.place.to, above: true, create: () => ({ dom }) };
  }

  /** @returns {Breakpoint[]} */
  #breakpoints() {
    return [...this.#states.keys()].flatMap((file) => {
      const state = this.#state(file);
      const lines = new Set();
      state
        ?.field(breakpoints.field)
        .between(0, state.doc.length, (from) => void lines.add(state.doc.lineAt(from).number));
      return [...lines].map((line) => ({ file, line }));
    });
  }

  /**
   * Adds or removes the breakpoint on the line of the visible file that starts at this offset.
   * @param {number} start
   */
  #toggle(start) {
    const { state } = this.#view;
    const dots = state.field(breakpoints.field);
    const others = dots.update({ filter: (from) => state.doc.lineAt(from).from !== start });
    this.#view.dispatch({
      effects: breakpoints.set.of(others.size < dots.size ? others : dots.update({ add: [DOT.range(start)] })),
    });
    this.#session.setBreakpoints(this.#breakpoints()).then((bound) => this.#markHollow(bound));
    return true;
  }

  /**
   * Draws a hollow dot for each breakpoint that has no statement to stop at.
   * @param {Breakpoint[]} bound
   */
  #markHollow(bound) {
    const all = this.#breakpoints();
    for (const file of new Set(all.map((each) => each.file))) {
      const dots = all
        .filter((each) => each.file === file)
        .map(({ line }) => {
          const isBound = bound.some((each) => each.file === file && each.line === line);
          return (isBound ? DOT : HOLLOW_DOT).range(this.#state(file)?.doc.line(line).from ?? 0);
        });
      this.#apply(file, { effects: breakpoints.set.of(RangeSet.of(dots, true)) });
    }
  }

  /**
   * Highlights these lines in place of those highlighted before, and scrolls to the main line unless the user is
   * typing.
   * @param {Place[]} lines
   * @param {Place | null} main
   */
  light(lines, main) {
    const follows = main !== null && !(this.#view.hasFocus && this.#session.cause === "open");
    if (follows) this.#show(main.file);
    for (const file of this.#states.keys()) {
      const doc = this.#state(file)?.doc;
      const marks = [...lines, ...(main ? [main] : [])].flatMap((place) =>
        doc && place.file === file && place.line <= doc.lines
          ? [Decoration.line({ class: place === main ? "main-line" : "lit-line" }).range(doc.line(place.line).from)]
          : [],
      );
      this.#apply(file, { effects: litLines.set.of(Decoration.set(marks, true)) });
    }
    if (follows && main.file === this.#shown) this.#scrollTo(main.line);
  }

  /**
   * Scrolls to a line without scrolling the page, because on a phone that would move the board out of sight.
   * @param {number} line
   */
  #scrollTo(line) {
    const view = this.#view;
    const start = view.state.doc.line(Math.min(line, view.state.doc.lines)).from;
    const centre = () => {
      const { top, bottom } = view.lineBlockAt(Math.min(start, view.state.doc.length));
      const { scrollTop, clientHeight } = view.scrollDOM;
      if (top < scrollTop + 20 || bottom > scrollTop + clientHeight - 20)
        view.scrollDOM.scrollTop = top - clientHeight / 2;
    };
    // CodeMirror only estimates the height of a wrapped line until it has drawn it, so the scrolling is done twice.
    centre();
    requestAnimationFrame(() => requestAnimationFrame(centre));
  }

  /**
   * Opens the file of a source location, and moves the cursor and the focus to that location.
   * @param {Place} place
   */
  goTo(place) {
    this.#show(place.file);
    if (place.file !== this.#shown) return;
    this.#view.dispatch({
      selection: { anchor: Math.min(place.from, this.#view.state.doc.length) },
      scrollIntoView: true,
    });
    this.#view.focus();
  }
}
