// A picture turns one scene into SVG elements, which are drawn over the empty board.

import { isWide, scaledText, svg } from "../dom.js";
import { COLOURS } from "./scene.js";

/** @import { Layout, Place } from "./layout.js" */
/** @import { Colour, Move, Scene } from "./scene.js" */

/**
 * @typedef {object} Frame What a picture needs to know about the empty board.
 * @property {boolean} inCells
 * @property {number} font The size of the coordinates.
 * @property {{ x: number, y: number, width: number, height: number }} box
 */

/** @type {(place: Place, classes: string, r: number) => SVGElement} */
const disc = ({ x, y }, classes, r) => svg("circle", { class: classes, cx: x, cy: y, r });

export class Picture {
  /**
   * This map holds the label or the marks of each point that has any.
   * @type {Map<number, string>}
   */
  texts = new Map();
  #layout;
  #frame;
  #scene;
  #radius;

  /**
   * @param {Layout} layout
   * @param {Frame} frame
   * @param {Scene} scene
   */
  constructor(layout, frame, scene) {
    this.#layout = layout;
    this.#frame = frame;
    this.#scene = scene;
    this.#radius = frame.inCells || layout.shape.kind === "lines" ? 0.41 : 0.46;
    /** @type {Map<number, Colour>} */
    this.stones = new Map(COLOURS.flatMap((colour) => scene[colour].map((point) => [point, colour])));
    for (const [mark, points] of Object.entries(scene.marks ?? {})) {
      for (const point of points) this.texts.set(point, (this.texts.get(point) ?? "") + mark);
    }
    for (const [point, label] of Object.entries(scene.labels ?? {})) this.texts.set(Number(point), label);
  }

  /** Returns the whole scene in drawing order. */
  elements() {
    const { move, taken, choices = [], heat = {} } = this.#scene;
    const visited = move && this.#frame.inCells && !this.#layout.isHex ? move.path : [];
    return [
      ...Object.entries(heat).map(([point, level]) => this.#tint(Number(point), "heat", level)),
      ...visited.map((point) => this.#tint(point, "visited", 1)),
      ...COLOURS.flatMap((colour) => (taken?.[colour] ?? []).map((point) => this.#trace(point, `taken was-${colour}`))),
      ...[...this.stones].flatMap(([point, colour]) => this.#stone(point, colour)),
      ...(move ? this.#path(move) : []),
      ...[...this.texts].flatMap(([point, text]) => this.#text(point, text)),
      ...this.#agreement(),
      ...choices.map((point) => this.#choice(point)),
      ...(move ? this.#verdict(move) : []),
    ];
  }

  /**
   * Draws whatever stands on a point, so that it can be carried across the board.
   * @param {number} point
   */
  piece(point) {
    const [colour, text] = [this.stones.get(point), this.texts.get(point)];
    return [...(colour ? this.#stone(point, colour) : []), ...(text ? this.#text(point, text) : [])];
  }

  /** Draws a small square on each point of a side's territory, and a hollow one on each point that is nobody's. */
  #agreement() {
    const { agreement } = this.#scene;
    if (!agreement) return [];
    /** @type {(point: number, classes: string) => SVGElement} */
    const square = (point, classes) =>
      this.#named(point, svg("path", { class: classes, d: this.#layout.cell(this.#layout.place(point), 0.34) }));
    return [
      ...COLOURS.flatMap((colour) => agreement.territory[colour].map((point) => square(point, `land of-${colour}`))),
      ...agreement.points.filter((point) => !this.stones.has(point)).map((point) => square(point, "land neutral")),
    ];
  }

  /** @param {number} point */
  #choice(point) {
    const isOn = this.stones.has(point);
    return this.#named(point, disc(this.#layout.place(point), isOn ? "choice ring" : "choice", isOn ? 0.45 : 0.14));
  }

  /**
   * @param {number} point
   * @param {SVGElement} element
   */
  #named(point, element) {
    element.dataset.point = this.#layout.name(point);
    return element;
  }

  /**
   * @param {number} point
   * @param {string} classes
   * @param {number} opacity
   */
  #tint(point, classes, opacity) {
    return this.#named(
      point,
      svg("path", { class: classes, d: this.#layout.cell(this.#layout.place(point)), opacity }),
    );
  }

  /**
   * Draws the outline of a stone that has left the board.
   * @param {number} point
   * @param {string} classes
   */
  #trace(point, classes) {
    return this.#named(point, disc(this.#layout.place(point), classes, this.#radius - 0.05));
  }

  /**
   * @param {number} point
   * @param {Colour} colour
   */
  #stone(point, colour) {
    const { x, y } = this.#layout.place(point);
    if (this.#scene.agreement?.points.includes(point))
      return [this.#named(point, disc({ x, y }, `${colour} dead`, this.#radius))];
    return [
      disc({ x: x + 0.03, y: y + 0.045 }, "shadow", this.#radius),
      this.#named(point, disc({ x, y }, colour, this.#radius)),
      ...this.#layout.echoes(point).map((place) => disc(place, `${colour} echo`, this.#radius)),
    ];
  }

  /**
   * Draws a mark or a label on a point. A mark on an empty point gets a tile beneath it, so that it looks like a piece.
   * @param {number} point
   * @param {string} text
   */
  #text(point, text) {
    const isMark = !this.#scene.labels?.[point];
    const place = this.#layout.place(point);
    const ground = this.stones.get(point) ?? (isMark ? "tile" : "wood");
    const size = Math.min(0.52, 1.15 / [...text].length);
    return [
      ...(ground === "tile" ? [svg("path", { class: "tile", d: this.#layout.cell(place, 0.62) })] : []),
      this.#named(point, scaledText(text, place, size, `${isMark ? "mark" : "label"} on-${ground}`)),
    ];
  }

  /**
   * Draws a move as arrows between its points, with a ring where the mover's stone ends up. Arrows after that point are
   * dashed, because they stand for a shot or a removal and not for the stone's travel.
   * @param {Move} move
   */
  #path({ colour, path, refused, unfinished }) {
    const own = path.findLastIndex((point) => this.stones.get(point) === colour);
    const end = refused || own < 0 ? path.length - 1 : own;
    const drawn = path.slice(1).flatMap((point, at) => this.#arrow(path[at], point, at >= end));
    const point = path[end];
    if (point === undefined || refused) return drawn;
    const isBare = !this.texts.has(point) && path.length === 1 && !unfinished;
    const classes = isBare ? `latest on-${this.stones.get(point) ?? "wood"}` : "latest round";
    return [...drawn, this.#named(point, disc(this.#layout.place(point), classes, isBare ? 0.22 : this.#radius))];
  }

  /**
   * @param {number} from
   * @param {number} to
   * @param {boolean} isDashed
   */
  #arrow(from, to, isDashed) {
    if (from === to) return [];
    const [start, end] = [this.#layout.place(from), this.#layout.place(to)];
    const [dx, dy] = [end.x - start.x, end.y - start.y];
    const tip = Math.hypot(dx, dy) - 0.3;
    const tail = this.stones.has(from) ? 0.3 : 0;
    const transform = `translate(${start.x} ${start.y}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`;
    return [
      svg(
        "g",
        {
          class: isDashed ? "step dashed" : "step",
          transform,
          "data-from": this.#layout.name(from),
          "data-to": this.#layout.name(to),
        },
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
      const place = this.#layout.place(last);
      if (!this.stones.has(last)) drawn.push(disc(place, `ghost ${colour}`, this.#radius));
      const d = `M${place.x - 0.22} ${place.y - 0.22}l.44 .44m0 -.44l-.44 .44`;
      drawn.push(this.#named(last, svg("path", { class: "cross", d })));
    }
    if (words.length) {
      const text = words.join(" ");
      const letters = [...text].reduce((sum, letter) => sum + (isWide(letter) ? 1 : 0.68), 1.4);
      const size = Math.min(this.#frame.font * 1.2, this.#frame.box.width / letters);
      const [width, height] = [size * letters, size * 1.55];
      const centre = { x: this.#frame.box.x + this.#frame.box.width / 2, y: this.#frame.box.y + height * 0.55 };
      const badge = { x: centre.x - width / 2, y: centre.y - height / 2, width, height, rx: height / 2 };
      drawn.push(
        svg("rect", { class: `badge by-${colour}`, ...badge }),
        scaledText(text, centre, size, `word on-${colour}${refused ? " struck" : ""}`),
      );
    }
    return drawn;
  }
}
