// This module draws a board of any shape in an <svg>, for any game and page. Its styles are in look.css and board.css.
//
// const board = new Board(element, shape, { onPick: (point) => … });
// board.show({ black: [0], white: [4], move: { colour: "white", path: [4], words: [] } });
// board.light([0, 1]);
//
// layout.js defines a point and a shape, and scene.js what can be shown. backdrop.js draws the empty board, and
// picture.js draws the scene.

import { byId, makeToggle, setChildren, svg } from "../dom.js";
import { colourName, tr, trc } from "../messages.js";
import { backdrop } from "./backdrop.js";
import { allowDragging } from "./dragging.js";
import { Layout } from "./layout.js";
import { PAINTS } from "./look.js";
import { Picture } from "./picture.js";
import { COLOURS } from "./scene.js";

/** @import { View } from "./backdrop.js" */
/** @import { Drags } from "./dragging.js" */
/** @import { Shape } from "./layout.js" */
/** @import { Frame } from "./picture.js" */
/** @import { Scene } from "./scene.js" */

/**
 * @typedef {object} Handlers
 * @property {(point: number) => void} [onPick] It is called when a point is chosen by a click, a tap, Enter or Space.
 *   If it is given, the board is one Tab stop and the arrow keys move between points. Otherwise the board is a picture.
 * @property {(point: number | null) => void} [onPoint] It is called when the pointer or the focus comes to a point, and
 *   with null when it leaves.
 * @property {Drags} [drags] If it is given, the scene's movable pieces can be dragged.
 */

/** @type {Record<string, [down: number, right: number]>} */
const ARROW_KEYS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
let boardsMade = 0;

export class Board {
  #backdrop = svg("g");
  #scene = svg("g");
  #lit = svg("g");
  /** @type {Map<number, SVGElement>} */
  #targets = new Map();
  /** @type {Scene} */
  #shown = { black: [], white: [] };
  /** @type {Frame} */
  #frame = { inCells: false, font: 0, box: { x: 0, y: 0, width: 0, height: 0 } };
  #element;
  #handlers;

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
    this.view = { inCells: shape.look.board !== "lines", numbered: false };
    const targets = svg("g");
    for (const point of shape.points) targets.append(this.#target(point));
    element.classList.add("board");
    element.setAttribute("data-board", shape.look.board);
    element.setAttribute("data-colour", shape.look.colour);
    element.classList.toggle("fine", Math.max(this.layout.width, this.layout.height) > 25);
    element.setAttribute("role", handlers.onPick ? "group" : "img");
    const pieces = svg("g", { "aria-hidden": true }, this.#scene);
    element.replaceChildren(this.#shading(pieces), this.#backdrop, pieces, this.#lit, targets);
    if (handlers.drags) {
      const draw = (/** @type {number} */ point) => new Picture(this.layout, this.#frame, this.#shown).piece(point);
      pieces.append(allowDragging(this.#targets, this.layout, draw, handlers.drags));
    }
    if (handlers.onPick) this.#makeTabStop(shape.points[shape.points.length >> 1]);
    this.setView({});
  }

  /** @param {Partial<View>} changed */
  setView(changed) {
    const { parts, font, box } = backdrop(this.layout, Object.assign(this.view, changed));
    this.#frame = { inCells: this.view.inCells, font, box };
    this.#element.setAttribute("viewBox", `${box.x} ${box.y} ${box.width} ${box.height}`);
    this.#backdrop.replaceChildren(...parts);
    this.show(this.#shown);
  }

  /**
   * Makes the button with this id switch between cells and lines, or hides it if the shape has no cells.
   * @param {string} id
   */
  makeCellsToggle(id) {
    byId(id).hidden = this.layout.shape.kind === "lines" || this.layout.isHollow;
    makeToggle(id, this.view.inCells, (inCells) => this.setView({ inCells }));
  }

  /** @param {Scene} scene */
  show(scene) {
    this.#shown = scene;
    const picture = new Picture(this.layout, this.#frame, scene);
    setChildren(this.#scene, picture.elements());
    this.#describe(picture, new Set(scene.choices));
    for (const [point, target] of this.#targets)
      target.classList.toggle("movable", scene.movable?.includes(point) === true);
  }

  /**
   * Highlights these points in place of those highlighted before. The highlight stays when the scene changes.
   * @param {number[]} points
   */
  light(points) {
    const outline = (/** @type {number} */ point) => this.layout.cell(this.layout.place(point), 0.9);
    setChildren(
      this.#lit,
      points.map((point) => svg("path", { class: "lit", d: outline(point), "data-point": this.name(point) })),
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
   * @param {SVGElement} layer The element within which the gradients are used.
   */
  #shading(layer) {
    const prefix = `board-${++boardsMade}-`;
    const { look } = this.layout.shape;
    const gradients = COLOURS.map((colour) => {
      const { lit, dark } = PAINTS[look[colour].colour];
      // A flat black piece, such as a disc, gets a smaller highlight than a Go stone.
      const r = look.pieces !== "stones" && look[colour].colour === "black" ? 0.55 : 0.75;
      return svg(
        "radialGradient",
        { id: prefix + colour, cx: 0.36, cy: 0.3, r },
        ...[lit, dark].map((shade, offset) => svg("stop", { offset, "stop-color": shade })),
      );
    });
    for (const colour of COLOURS) layer.style.setProperty(`--${colour}`, `url(#${prefix}${colour})`);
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
    const target = svg("path", { class: "target", d, "data-point": layout.name(point) }, svg("title", {}, tooltip));
    this.#targets.set(point, target);
    target.onpointerenter = () => onPoint?.(point);
    target.onpointerleave = () => onPoint?.(null);
    if (!onPick) return target;
    target.setAttribute("role", "button");
    target.tabIndex = -1;
    target.onclick = () => onPick(this.#aim(point));
    target.onblur = () => onPoint?.(null);
    target.onfocus = () => {
      this.#makeTabStop(point);
      onPoint?.(point);
    };
    target.onkeydown = (event) => {
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      if (event.key === "Enter" || event.key === " ") onPick(this.#aim(point));
      else if (Object.hasOwn(ARROW_KEYS, event.key)) this.focus(layout.step(point, ...ARROW_KEYS[event.key]));
      else return;
      event.preventDefault();
      event.stopPropagation();
    };
    return target;
  }

  /**
   * Returns the point that a click chooses. On a board of slots, as in Connect Four, that is the lowest empty point of
   * the column.
   * @param {number} point
   */
  #aim(point) {
    const { black, white, choices } = this.#shown;
    if (this.layout.shape.look.board !== "slots" || choices?.includes(point)) return point;
    return this.layout.inColumn(point).findLast((slot) => !black.includes(slot) && !white.includes(slot)) ?? point;
  }

  /** @param {number} point */
  #makeTabStop(point) {
    this.#element.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
    this.#targets.get(point)?.setAttribute("tabindex", "0");
  }

  /**
   * Describes the position, and each point of an interactive board, for screen readers.
   * @param {Picture} picture
   * @param {Set<number>} choices
   */
  #describe({ stones, texts }, choices) {
    const named = (/** @type {number} */ point) => [this.name(point), texts.get(point)].filter(Boolean).join(" ");
    const [black, white] = COLOURS.map((colour) => this.#shown[colour].map(named).join(", ") || trc("stones", "none"));
    this.#element.setAttribute("aria-label", tr("The board. Black: {0}. White: {1}.", black, white));
    if (!this.#handlers.onPick) return;
    for (const [point, target] of this.#targets) {
      const stone = stones.get(point);
      const held = `${named(point)}, ${stone ? colourName(stone) : trc("point", "empty")}`;
      const label = stone && this.#shown.agreement?.points.includes(point) ? tr("{0}, dead", held) : held;
      target.setAttribute("aria-label", choices.has(point) ? tr("{0}, can be played", label) : label);
    }
  }
}
