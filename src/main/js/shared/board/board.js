// This module draws a board of any shape in an <svg>, for any game and page. Its styles are in look.css and board.css.
//
//   const board = new Board(element, shape, { onPick: (point) => … });
//   board.show({ black: [0], white: [4], move: { colour: "white", path: [4], words: [] } });
//   board.light([0, 1]);
//
// layout.js defines a point and a shape, and scene.js what can be shown.

import { byId, isWide, makeToggle, scaledText, setChildren, svg } from "../dom.js";
import { colourName, tr, trc } from "../messages.js";
import { backdrop } from "./backdrop.js";
import { Layout } from "./layout.js";
import { COLOURS } from "./scene.js";

/** @import { View } from "./backdrop.js" */
/** @import { Place, Shape } from "./layout.js" */
/** @import { Colour, Move, Scene } from "./scene.js" */

/**
 * @typedef {object} Handlers
 * @property {(point: number) => void} [onPick] It is called when a point is chosen by a click, a tap, Enter or Space.
 *   If it is given, the board is one Tab stop and the arrow keys move between points. Otherwise the board is a picture.
 * @property {(point: number | null) => void} [onPoint] It is called when the pointer or the focus comes to a point, and
 *   with null when it leaves.
 */

/** @type {Record<string, [down: number, right: number]>} */
const ARROW_KEYS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const SHADING = { black: ["#5a5c60", "#0b0b0c"], white: ["#ffffff", "#d3d0c8"] };
let boardsMade = 0;

/** @type {(place: Place, classes: string, r: number) => SVGElement} */
const disc = ({ x, y }, classes, r) => svg("circle", { class: classes, cx: x, cy: y, r });

export class Board {
  #backdrop = svg("g");
  #scene = svg("g", { "aria-hidden": true });
  #lit = svg("g");
  /** @type {Map<number, SVGElement>} */
  #targets = new Map();
  /** @type {Map<number, Colour>} */
  #stones = new Map();
  /** @type {Scene} */
  #shown = { black: [], white: [] };
  #box = { x: 0, y: 0, width: 0, height: 0 };
  #font = 0;
  #element;
  #handlers;
  #radius = 0;

  /**
   * Whatever the element held is replaced, so a new shape needs only a new Board.
   * @param {Element} element
   * @param {Shape} shape
   * @param {Handlers} handlers
   */
  constructor(element, shape, handlers = {}) {
    this.#element = element;
    this.#handlers = handlers;
    this.layout = new Layout(shape);
    /** @type {View} */
    this.view = { inCells: shape.style !== "lines", numbered: false };
    const targets = svg("g");
    for (const point of shape.points) targets.append(this.#target(point));
    element.classList.add("board");
    element.classList.toggle("fine", Math.max(this.layout.width, this.layout.height) > 25);
    element.setAttribute("role", handlers.onPick ? "group" : "img");
    element.replaceChildren(this.#shading(), this.#backdrop, this.#scene, this.#lit, targets);
    if (handlers.onPick) this.#makeTabStop(shape.points[shape.points.length >> 1]);
    this.setView({});
  }

  /** @param {Partial<View>} changed */
  setView(changed) {
    const { parts, font, box } = backdrop(this.layout, Object.assign(this.view, changed));
    this.#box = box;
    this.#font = font;
    this.#radius = this.view.inCells || this.layout.shape.kind === "lines" ? 0.41 : 0.46;
    this.#element.setAttribute("viewBox", `${box.x} ${box.y} ${box.width} ${box.height}`);
    this.#backdrop.replaceChildren(...parts);
    this.show(this.#shown);
  }

  /**
   * Makes the button with this id switch between cells and lines, or hides it if the shape has no cells.
   * @param {string} id
   */
  makeCellsToggle(id) {
    byId(id).hidden = this.layout.shape.kind === "lines";
    makeToggle(id, this.view.inCells, (inCells) => this.setView({ inCells }));
  }

  /** @param {Scene} scene */
  show(scene) {
    this.#shown = scene;
    this.#stones = new Map(COLOURS.flatMap((colour) => scene[colour].map((point) => [point, colour])));
    /** @type {Map<number, string>} */
    const texts = new Map();
    for (const [mark, points] of Object.entries(scene.marks ?? {})) {
      for (const point of points) texts.set(point, (texts.get(point) ?? "") + mark);
    }
    for (const [point, label] of Object.entries(scene.labels ?? {})) texts.set(Number(point), label);
    const { move, taken, choices = [], heat = {} } = scene;
    const visited = move && this.view.inCells && !this.layout.isHex ? move.path : [];
    setChildren(this.#scene, [
      ...Object.entries(heat).map(([point, level]) => this.#tint(Number(point), "heat", level)),
      ...visited.map((point) => this.#tint(point, "visited", 1)),
      ...COLOURS.flatMap((colour) => (taken?.[colour] ?? []).map((point) => this.#trace(point, `taken was-${colour}`))),
      ...[...this.#stones].flatMap(([point, colour]) => this.#stone(point, colour)),
      ...(move ? this.#path(move, texts) : []),
      ...[...texts].flatMap(([point, text]) => this.#text(point, text, !scene.labels?.[point])),
      ...choices.map((point) => {
        const isOn = this.#stones.has(point);
        return this.#named(point, disc(this.layout.place(point), isOn ? "choice ring" : "choice", isOn ? 0.45 : 0.14));
      }),
      ...(move ? this.#verdict(move) : []),
    ]);
    this.#describe(texts, new Set(choices));
  }

  /**
   * Highlights these points in place of those highlighted before. The highlight stays when the scene changes.
   * @param {number[]} points
   */
  light(points) {
    const outline = (/** @type {number} */ point) => this.layout.cell(this.layout.place(point), 0.9);
    setChildren(
      this.#lit,
      points.map((point) => this.#named(point, svg("path", { class: "lit", d: outline(point) }))),
    );
  }

  /** @param {number} point */
  name(point) {
    return this.layout.name(point);
  }

  /**
   * Moves the focus to a point. It does nothing on a board that was made without `onPick`.
   * @param {number} point
   */
  focus(point) {
    this.#targets.get(point)?.focus({ preventScroll: true });
  }

  /**
   * Defines the gradients that shade the stones. An id must be unique in the document, so each board numbers its own.
   */
  #shading() {
    const prefix = `board-${++boardsMade}-`;
    const gradients = COLOURS.map((colour) =>
      svg(
        "radialGradient",
        { id: prefix + colour, cx: 0.36, cy: 0.3, r: 0.75 },
        ...SHADING[colour].map((shade, offset) => svg("stop", { offset, "stop-color": shade })),
      ),
    );
    for (const colour of COLOURS) this.#scene.style.setProperty(`--${colour}`, `url(#${prefix}${colour})`);
    return svg("defs", {}, ...gradients);
  }

  /**
   * Makes the invisible cell that receives a point's clicks and its focus.
   * @param {number} point
   */
  #target(point) {
    const { layout } = this;
    const { onPick, onPoint } = this.#handlers;
    const d = [layout.place(point), ...layout.echoes(point)].map((place) => layout.cell(place)).join("");
    const tooltip = tr("{0}: row {1}, column {2}", layout.name(point), layout.row(point) + 1, layout.column(point) + 1);
    const target = this.#named(point, svg("path", { class: "target", d }, svg("title", {}, tooltip)));
    this.#targets.set(point, target);
    target.onpointerenter = () => onPoint?.(point);
    target.onpointerleave = () => onPoint?.(null);
    if (!onPick) return target;
    target.setAttribute("role", "button");
    target.tabIndex = -1;
    target.onclick = () => onPick(point);
    target.onblur = () => onPoint?.(null);
    target.onfocus = () => {
      this.#makeTabStop(point);
      onPoint?.(point);
    };
    target.onkeydown = (event) => {
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      if (event.key === "Enter" || event.key === " ") onPick(point);
      else if (Object.hasOwn(ARROW_KEYS, event.key)) this.focus(layout.step(point, ...ARROW_KEYS[event.key]));
      else return;
      event.preventDefault();
      event.stopPropagation();
    };
    return target;
  }

  /** @param {number} point */
  #makeTabStop(point) {
    this.#element.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
    this.#targets.get(point)?.setAttribute("tabindex", "0");
  }

  /**
   * Describes the position, and each point of an interactive board, for screen readers.
   * @param {Map<number, string>} texts
   * @param {Set<number>} choices
   */
  #describe(texts, choices) {
    const named = (/** @type {number} */ point) => [this.name(point), texts.get(point)].filter(Boolean).join(" ");
    const [black, white] = COLOURS.map((colour) => this.#shown[colour].map(named).join(", ") || trc("stones", "none"));
    this.#element.setAttribute("aria-label", tr("The board. Black: {0}. White: {1}.", black, white));
    if (!this.#handlers.onPick) return;
    for (const [point, target] of this.#targets) {
      const stone = this.#stones.get(point);
      const label = `${named(point)}, ${stone ? colourName(stone) : trc("point", "empty")}`;
      target.setAttribute("aria-label", choices.has(point) ? tr("{0}, can be played", label) : label);
    }
  }

  /**
   * @param {number} point
   * @param {SVGElement} element
   */
  #named(point, element) {
    element.dataset.point = this.name(point);
    return element;
  }

  /**
   * @param {number} point
   * @param {string} classes
   * @param {number} opacity
   */
  #tint(point, classes, opacity) {
    return this.#named(point, svg("path", { class: classes, d: this.layout.cell(this.layout.place(point)), opacity }));
  }

  /**
   * Draws the outline of a stone that has left the board.
   * @param {number} point
   * @param {string} classes
   */
  #trace(point, classes) {
    return this.#named(point, disc(this.layout.place(point), classes, this.#radius - 0.05));
  }

  /**
   * @param {number} point
   * @param {Colour} colour
   */
  #stone(point, colour) {
    const { x, y } = this.layout.place(point);
    return [
      disc({ x: x + 0.03, y: y + 0.045 }, "shadow", this.#radius),
      this.#named(point, disc({ x, y }, colour, this.#radius)),
      ...this.layout.echoes(point).map((place) => disc(place, `${colour} echo`, this.#radius)),
    ];
  }

  /**
   * Draws a mark or a label on a point. A mark on an empty point gets a tile beneath it, so that it looks like a piece.
   * @param {number} point
   * @param {string} text
   * @param {boolean} isMark
   */
  #text(point, text, isMark) {
    const place = this.layout.place(point);
    const ground = this.#stones.get(point) ?? (isMark ? "tile" : "wood");
    const size = Math.min(0.52, 1.15 / [...text].length);
    return [
      ...(ground === "tile" ? [svg("path", { class: "tile", d: this.layout.cell(place, 0.62) })] : []),
      this.#named(point, scaledText(text, place, size, `${isMark ? "mark" : "label"} on-${ground}`)),
    ];
  }

  /**
   * Draws a move as arrows between its points, with a ring where the mover's stone ends up. Arrows after that point are
   * dashed, because they stand for a shot or a removal and not for the stone's travel.
   * @param {Move} move
   * @param {Map<number, string>} texts
   */
  #path({ colour, path, refused }, texts) {
    const own = path.findLastIndex((point) => this.#stones.get(point) === colour);
    const end = refused || own < 0 ? path.length - 1 : own;
    const drawn = path.slice(1).flatMap((point, at) => this.#arrow(path[at], point, at >= end));
    const point = path[end];
    if (point === undefined || refused) return drawn;
    const isBare = !texts.has(point) && path.length === 1;
    const classes = isBare ? `latest on-${this.#stones.get(point) ?? "wood"}` : "latest round";
    return [...drawn, this.#named(point, disc(this.layout.place(point), classes, isBare ? 0.22 : this.#radius))];
  }

  /**
   * @param {number} from
   * @param {number} to
   * @param {boolean} isDashed
   */
  #arrow(from, to, isDashed) {
    if (from === to) return [];
    const [start, end] = [this.layout.place(from), this.layout.place(to)];
    const [dx, dy] = [end.x - start.x, end.y - start.y];
    const tip = Math.hypot(dx, dy) - 0.3;
    const tail = this.#stones.has(from) ? 0.3 : 0;
    const transform = `translate(${start.x} ${start.y}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`;
    return [
      svg(
        "g",
        { class: isDashed ? "step dashed" : "step", transform, "data-from": this.name(from), "data-to": this.name(to) },
        svg("path", { d: `M${tail} 0H${tip - 0.25}` }),
        svg("path", { class: "head", d: `M${tip} 0l-.32 -.19v.38z` }),
      ),
    ];
  }

  /**
   * Draws a cross on a refused move, and a badge at the top of the board with the move's words, such as `pass`.
   * @param {Move} move
   */
  #verdict({ colour, path, words, refused }) {
    const drawn = [];
    const last = path.at(-1);
    if (refused && last !== undefined) {
      const place = this.layout.place(last);
      if (!this.#stones.has(last)) drawn.push(disc(place, `ghost ${colour}`, this.#radius));
      const d = `M${place.x - 0.22} ${place.y - 0.22}l.44 .44m0 -.44l-.44 .44`;
      drawn.push(this.#named(last, svg("path", { class: "cross", d })));
    }
    if (words.length) {
      const text = words.join(" ");
      const letters = [...text].reduce((sum, letter) => sum + (isWide(letter) ? 1 : 0.68), 1.4);
      const size = Math.min(this.#font * 1.2, this.#box.width / letters);
      const [width, height] = [size * letters, size * 1.55];
      const centre = { x: this.#box.x + this.#box.width / 2, y: this.#box.y + height * 0.55 };
      const badge = { x: centre.x - width / 2, y: centre.y - height / 2, width, height, rx: height / 2 };
      drawn.push(
        svg("rect", { class: `badge by-${colour}`, ...badge }),
        scaledText(text, centre, size, `word on-${colour}${refused ? " struck" : ""}`),
      );
    }
    return drawn;
  }
}
