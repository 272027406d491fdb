// A picture turns one scene into SVG elements, which are drawn over the empty board.
// A scene is a position together with its last move and other overlays. A point's "marks" are the characters that the
// rule program shows on it, such as K for a king. A "figure" is a piece that is drawn as a silhouette, as in chess.

import { isWide, scaledText, svg } from "../dom.js";
import { FIGURES } from "./figures.js";
import { squareNumbers } from "./markings.js";
import { disc, drawFigure, drawPiece, drawSeeds } from "./pieces.js";
import { COLOURS } from "./scene.js";

/** @import { Layout } from "./layout.js" */
/** @import { Face } from "./look.js" */
/** @import { Colour, Move, Scene } from "./scene.js" */

/**
 * @typedef {object} Frame What a picture needs to know about the empty board.
 * @property {boolean} inCells
 * @property {number} font The size of the coordinates.
 * @property {{ x: number, y: number, width: number, height: number }} box
 */

export class Picture {
  /**
   * This map holds the label or the marks of each point that has any.
   * @type {Map<number, string>}
   */
  texts = new Map();
  /** @type {Map<number, Face>} */
  #faces;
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
    const isRoomy = frame.inCells || (layout.shape.kind === "lines" && layout.shape.look.pieces === "stones");
    this.#radius = isRoomy && !layout.isHollow ? 0.41 : layout.shape.look.pieces === "stones" ? 0.46 : 0.44;
    this.#faces = new Map(scene.dressing?.faces?.flatMap((face) => face.points.map((point) => [point, face])));
    /** @type {Map<number, Colour>} */
    this.stones = new Map(COLOURS.flatMap((colour) => scene[colour].map((point) => [point, colour])));
    for (const [mark, points] of Object.entries(scene.marks ?? {})) {
      for (const point of points) this.texts.set(point, (this.texts.get(point) ?? "") + mark);
    }
    for (const [point, label] of Object.entries(scene.labels ?? {})) this.texts.set(Number(point), label);
  }

  /** Returns the whole scene in drawing order. */
  elements() {
    const {
      move,
      taken,
      changed = [],
      choices = [],
      heat = {},
      dressing: { check = [], result = [], stores = [] } = {},
    } = this.#scene;
    const visited = move && !move.refused && this.#isTinted() ? move.path : [];
    // A ring around a figure could be taken for a part of it.
    const isFigured = this.#isTinted() && this.#layout.shape.look.pieces === "figures";
    // A round outline would stick out from beneath a piece of another shape.
    const isInSight = (/** @type {number} */ point) => !this.stones.has(point) || !this.#face(point).text;
    const marked = [...new Set([...this.texts.keys(), ...this.#faces.keys()])];
    /** @type {(classes: string, r: number) => (point: number) => SVGElement} */
    const ring = (classes, r) => (point) => this.#named(point, disc(this.#layout.place(point), classes, r));
    return [
      ...Object.entries(heat).map(([point, level]) => this.#tint(Number(point), "heat", level)),
      ...visited.map((point) => this.#tint(point, "visited", 1)),
      ...COLOURS.flatMap((colour) =>
        (taken?.[colour] ?? []).filter(isInSight).map((point) => this.#trace(point, `taken was-${colour}`)),
      ),
      ...(isFigured ? result.map((point) => this.#tint(point, "decided square", 1)) : []),
      ...check.map(ring("check", 0.54)),
      ...(move ? this.#arrows(move) : []),
      ...[...this.stones].flatMap(([point, colour]) => this.#stone(point, colour)),
      ...marked.filter((point) => !this.stones.has(point)).flatMap((point) => this.#text(point)),
      ...stores.flatMap((count, side) => drawSeeds(count, this.#layout.store(COLOURS[side]), this.#layout.height)),
      ...changed.filter((point) => !this.#face(point).text).map(ring("changed", 0.07)),
      ...(move ? this.#latest(move) : []),
      ...(isFigured ? [] : result.map(ring("decided", this.#radius + 0.02))),
      ...(this.#isTinted() && this.#layout.shape.look.numbered ? squareNumbers(this.#layout) : []),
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
    const colour = this.stones.get(point);
    return colour ? this.#stone(point, colour) : this.#text(point);
  }

  /** Tells whether the board has square cells. On such a board the last move is shown by tinting its cells. */
  #isTinted() {
    return this.#frame.inCells && !this.#layout.isHex && !this.#layout.isHollow;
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
    const isOn = this.stones.has(point) || this.#layout.shape.look.board === "pits";
    // A board of lines may have a dot of its own on each point, and a choice must not look like one of those.
    const [classes, r] = isOn ? ["ring", 0.45] : this.#layout.shape.kind === "lines" ? ["bold", 0.21] : ["", 0.14];
    return this.#named(point, disc(this.#layout.place(point), `choice ${classes}`.trim(), r));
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
   * Returns what is drawn on a point: its label, or else the symbol that the program's `look` gives it, or else its
   * marks.
   * @param {number} point
   * @returns {Face}
   */
  #face(point) {
    const face = this.#scene.labels?.[point] ? undefined : this.#faces.get(point);
    return face ?? { text: this.texts.get(point) ?? "", size: 1 };
  }

  /**
   * @param {number} point
   * @param {Colour} colour
   */
  #stone(point, colour) {
    const { look } = this.#layout.shape;
    const place = this.#layout.place(point);
    if (this.#scene.agreement?.points.includes(point))
      return [this.#named(point, disc(place, `${colour} dead`, this.#radius))];
    const isFar = (colour === look.near) === this.#layout.isFlipped;
    const { parts, body, writing } = drawPiece(
      look,
      { colour, face: this.#face(point), radius: this.#radius, isFar },
      place,
    );
    this.#named(point, body);
    if (writing) this.#named(point, writing);
    return [...parts, ...this.#layout.echoes(point).map((echo) => disc(echo, `${colour} echo`, this.#radius))];
  }

  /**
   * Draws what is on a point with no stone. A mark gets a tile beneath it, so that it looks like a piece.
   * @param {number} point
   */
  #text(point) {
    const { text } = this.#face(point);
    const place = this.#layout.place(point);
    const figure = FIGURES.get(text);
    const size = Math.min(0.52, 1.15 / [...text].length);
    if (!text) return [];
    if (this.#scene.labels?.[point]) return [this.#named(point, scaledText(text, place, size, "label on-wood"))];
    if (this.#layout.shape.look.board === "pits" && Number.isInteger(Number(text)))
      return [this.#named(point, svg("g", { class: "seeds" }, ...drawSeeds(Number(text), place, 1)))];
    return [
      svg("path", { class: "tile", d: this.#layout.cell(place, figure ? 0.76 : 0.62) }),
      this.#named(
        point,
        figure ? drawFigure(figure, place, "mark on-tile", 0.68) : scaledText(text, place, size, "mark on-tile"),
      ),
    ];
  }

  /**
   * Returns the index in the move's path at which the mover's stone ends up.
   * @param {Move} move
   */
  #end({ colour, path, refused }) {
    const own = path.findLastIndex((point) => this.stones.get(point) === colour);
    return refused || own < 0 ? path.length - 1 : own;
  }

  /**
   * Draws a move as arrows between its points. Arrows after the stone's end are dashed, because they stand for a shot
   * (as in Amazons), and not for the stone's travel. A removal gets no arrow, and nor does a refused move.
   * @param {Move} move
   */
  #arrows(move) {
    return (move.refused ? [] : move.path.slice(1)).flatMap((point, at) => {
      const isShot = at >= this.#end(move);
      const isRemoval = isShot && !move.unfinished && !this.stones.has(point) && !this.#face(point).text;
      return isRemoval ? [] : this.#arrow(move.path[at], point, isShot);
    });
  }

  /**
   * Draws a ring where the mover's stone ends up, unless the piece is a figure or a shogi wedge and its square is
   * already tinted.
   * @param {Move} move
   */
  #latest(move) {
    const point = move.path[this.#end(move)];
    if (point === undefined || move.refused) return [];
    const { text, size } = this.#face(point);
    if (text && this.#isTinted() && ["figures", "wedges"].includes(this.#layout.shape.look.pieces)) return [];
    const isBare = !text && move.path.length === 1 && !move.unfinished && this.#layout.shape.look.board !== "pits";
    const classes = isBare ? `latest on-${this.stones.get(point) ?? "wood"}` : "latest round";
    return [this.#named(point, disc(this.#layout.place(point), classes, isBare ? 0.22 : this.#radius * size))];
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
    const tip = Math.hypot(dx, dy) - 0.42;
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
   * Draws a cross on the last point of a refused move and a ring on its other points, and a badge at the top of the board with the move's words, such as `pass`.
   * @param {Move} move
   */
  #verdict({ colour, path, words, refused, unfinished }) {
    const drawn = [];
    const last = path.at(-1);
    if (refused && last !== undefined) {
      const place = this.#layout.place(last);
      const isPlacing = path.length === 1 && ["stones", "discs"].includes(this.#layout.shape.look.pieces);
      if (isPlacing && !this.stones.has(last)) drawn.push(disc(place, `ghost ${colour}`, this.#radius));
      for (const point of path.slice(0, -1))
        drawn.push(this.#named(point, disc(this.#layout.place(point), "tried", this.#radius + 0.04)));
      const d = `M${place.x - 0.22} ${place.y - 0.22}l.44 .44m0 -.44l-.44 .44`;
      drawn.push(this.#named(last, svg("path", { class: "cross", d })));
    }
    // A finished move that has points gets no badge, because the effect of its words, such as a promotion, shows on the
    // board.
    if (words.length && (refused || unfinished || last === undefined)) {
      const text = words.join(" ");
      const letters = [...text].reduce((sum, letter) => sum + (isWide(letter) ? 1 : 0.68), 1.4);
      const size = Math.min(this.#frame.font * 1.2, this.#frame.box.width / letters);
      const [width, height] = [size * letters, size * 1.55];
      // A rhombus-shaped Hex board leaves the drawing's top right corner empty, so the badge goes there.
      const across = this.#layout.shape.kind === "hex" ? this.#frame.box.width - width / 2 : this.#frame.box.width / 2;
      const centre = { x: this.#frame.box.x + across, y: this.#frame.box.y + height * 0.55 };
      const badge = { x: centre.x - width / 2, y: centre.y - height / 2, width, height, rx: height / 2 };
      drawn.push(
        svg("rect", { class: `badge by-${colour}`, ...badge }),
        scaledText(text, centre, size, `word on-${colour}${refused ? " struck" : ""}`),
      );
    }
    return drawn;
  }
}
