// This panel shows the source, highlights the statements that ran in this turn, and draws the turn's jumps in the
// margin. A program's files are joined end to end, and the recording's lines and offsets refer to the joined text.

import { byId, html, isPressed, setChildren } from "../shared/dom.js";
import { grouped, tr, trn } from "../shared/messages.js";
import { sideArrow, withLanes } from "./arrows.js";

/** @import { Run, Trace, Turn } from "./recording.js" */

/** This matches the spaces that align a trailing comment. They are marked, so that a narrow panel can shrink them. */
const PADDING = /(?<=\S) {3,}$/;
const SHORTEST_FOLD = 3;

export class Listing {
  /** @param {Run} run */
  constructor({ listing: { text: source, files, tokens, sites } }) {
    this.files = files;
    /** @type {string[]} */
    const kindAt = new Array(source.length).fill("");
    for (const [kind, spans] of Object.entries(tokens)) {
      for (const [start, end] of spans) kindAt.fill(`is-${kind}`, start, end);
    }
    const siteAt = new Int32Array(source.length).fill(-1);
    sites.forEach(([start, end], site) => siteAt.fill(site, start, end));
    /** @type {HTMLElement[][]} */
    this.pieces = sites.map(() => []);
    let start = 0;
    this.lines = source.split("\n").map((text, place) => {
      const end = start + text.length;
      const code = this.code(text, kindAt.slice(start, end), siteAt.subarray(start, end));
      const { number } = this.placeOf(place + 1);
      start = end + 1;
      return html(
        "div",
        { class: "line", "data-line": place + 1 },
        html("span", { class: "number" }, String(number)),
        code,
        html("span", { class: "tally" }),
      );
    });
    /** @type {Set<HTMLElement>} */
    this.opened = new Set();
    /** @type {Pick<Trace, "ran" | "jumps">} */
    this.trace = { ran: [], jumps: [] };
  }

  /**
   * Converts a line of the joined text to the name of its file and its line number in that file.
   * @param {number} line
   */
  placeOf(line) {
    const { name, firstLine } = this.files.findLast((file) => file.firstLine <= line) ?? this.files[0];
    return { file: name, number: line - firstLine + 1 };
  }

  /**
   * Renders a line as spans, starting a new span wherever the kind of token or the statement changes.
   * @param {string} text
   * @param {string[]} kindAt
   * @param {Int32Array} siteAt
   */
  code(text, kindAt, siteAt) {
    const comment = kindAt.indexOf("is-comment");
    const padding = PADDING.exec(text.slice(0, Math.max(0, comment)));
    if (padding) kindAt.fill("pad", padding.index, comment);
    const code = html("code");
    for (let from = 0, to = 1; from < text.length; to++) {
      if (to === text.length || kindAt[to] !== kindAt[from] || siteAt[to] !== siteAt[from]) {
        const piece = html("span", { class: kindAt[from] }, text.slice(from, to));
        this.pieces[siteAt[from]]?.push(piece);
        code.append(piece);
        from = to;
      }
    }
    return code;
  }

  attach() {
    byId("sheet").style.setProperty("--digits", `${String(this.lines.length).length}ch`);
    setChildren(byId("lines"), this.lines);
    if (this.files.length > 1) {
      for (const { name, firstLine } of this.files) this.lines[firstLine - 1].before(html("h3", {}, name));
    }
  }

  /** @param {Turn} turn */
  show(turn) {
    this.trace = turn.trace;
    this.opened.clear();
    for (const element of byId("lines").querySelectorAll(".lit, .ran, .stop, .shown")) {
      element.classList.remove("lit", "ran", "stop", "shown");
      element.querySelector(".tally")?.replaceChildren();
    }
    for (const [site, runs, held, failed] of turn.trace.ran) this.light(this.pieces[site], runs, held, failed);
    const stop = this.lines[(turn.stop?.line ?? 0) - 1];
    stop?.classList.add("stop");
    this.layOut();
    if (stop) Listing.scrollTo(stop);
    else this.keepSomeLitLineInView();
  }

  /**
   * @param {HTMLElement[]} pieces
   * @param {number} runs
   * @param {number} held
   * @param {number} failed
   */
  light(pieces, runs, held, failed) {
    for (const piece of pieces) {
      piece.classList.add("ran");
      piece.closest(".line")?.classList.add("lit");
    }
    /** @param {number} number */
    const count = (number) => (number > 1 ? grouped(number) : "");
    const tally = pieces[0]?.closest(".line")?.lastElementChild;
    if (held) tally?.append(html("span", { class: "held" }, ` ✓${count(held)}`));
    if (failed) tally?.append(html("span", { class: "failed" }, ` ✗${count(failed)}`));
    if (runs > 1 && tally?.childNodes.length === 0) tally.append(tr("{0} times", grouped(runs)));
  }

  /**
   * If the Fold button is on, collapses each stretch of at least SHORTEST_FOLD lines that did not execute, unless the
   * user has opened it. Then it redraws the arrows.
   */
  layOut() {
    for (const gap of byId("lines").querySelectorAll(".gap")) gap.remove();
    const ends = new Set(this.trace.jumps.flatMap(([from, to]) => [from, to]));
    const folding = isPressed(byId("fold")) && this.trace.ran.length > 0;
    /** @type {HTMLElement[]} */
    let idle = [];
    const close = () => {
      const folds = folding && idle.length >= SHORTEST_FOLD && !idle.some((line) => this.opened.has(line));
      for (const line of idle) line.hidden = folds;
      if (folds) idle[0].before(this.gap(idle));
      idle = [];
    };
    this.lines.forEach((line, place) => {
      if (this.placeOf(place + 1).number === 1) close();
      if (line.matches(".lit, .stop") || ends.has(place + 1)) {
        close();
        line.hidden = false;
      } else {
        idle.push(line);
      }
    });
    close();
    this.drawArrows();
  }

  /** @param {HTMLElement[]} lines */
  gap(lines) {
    const text = trn(lines.length, "⋯ {0} line", "⋯ {0} lines", grouped(lines.length));
    const button = html("button", { class: "gap", title: tr("Show these lines") }, text);
    button.onclick = () => {
      this.opened.add(lines[0]);
      this.layOut();
      byId("scroller").focus({ preventScroll: true });
    };
    return button;
  }

  drawArrows() {
    const jumps = withLanes(this.trace.jumps.map(([from, to, isCall]) => ({ from, to, isCall })));
    const spacing = Math.min(8, 34 / Math.max(1, ...jumps.map((jump) => jump.lane)));
    /** @param {number} line */
    const middle = (line) => this.lines[line - 1].offsetTop + 9.5;
    setChildren(
      byId("arrows"),
      jumps.map(({ from, to, isCall, lane }) => {
        const apart = from === to ? 4 : 0;
        const arrow = sideArrow(
          isCall ? "call" : "goto",
          50,
          37 - lane * spacing,
          middle(from) + apart,
          middle(to) - apart,
        );
        Object.assign(arrow.dataset, { from, to });
        return arrow;
      }),
    );
  }

  keepSomeLitLineInView() {
    const { scrollTop, clientHeight } = byId("scroller");
    const lit = this.lines.filter((line) => line.matches(".lit"));
    /** @param {HTMLElement} line */
    const inView = (line) => line.offsetTop >= scrollTop && line.offsetTop < scrollTop + clientHeight;
    if (lit.length && !lit.some(inView)) Listing.scrollTo(lit[0]);
  }

  /** @param {number} number */
  reveal(number) {
    const line = this.lines[number - 1];
    byId("lines").querySelector(".shown")?.classList.remove("shown");
    line.classList.add("shown");
    this.opened.add(line);
    this.layOut();
    line.scrollIntoView({ block: "nearest" });
  }

  /** @param {HTMLElement} line */
  static scrollTo(line) {
    byId("scroller").scrollTop = line.offsetTop - byId("scroller").clientHeight * 0.7;
  }
}
