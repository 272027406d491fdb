// This module gives each point of a board its name and its coordinates in the drawing. Neighbours are one unit apart.

/** @import { Look } from "./look.js" */
/** @import { Colour } from "./scene.js" */

/**
 * A shape describes an empty board, as `dolduk.app.web.page.BoardShape` writes it. A point is an index into the
 * rectangle of rows and columns, counted in reading order from 0.
 * @typedef {object} Shape
 * @property {"square" | "diagonal" | "hex" | "hexagon" | "triangle" | "lines"} kind
 * @property {boolean} torus
 * @property {string[]} rows The name of each row, from the top.
 * @property {string[]} columns
 * @property {boolean} numeric Whether a point is named `row,column` rather than `D4`.
 * @property {number[]} points The points that are on the board, which need not fill the rectangle.
 * @property {number[][]} lines If the board is defined by its lines, as in Morris, the points of each line.
 * @property {Look} look
 * @property {boolean} [flipped] A page sets this to draw the board as the player on the far side sees it.
 */

/** @typedef {{ x: number, y: number }} Place */

const HEX_ROW_HEIGHT = Math.sqrt(3) / 2;
const HEX_RADIUS = 1 / Math.sqrt(3);

export class Layout {
  /** @param {Shape} shape */
  constructor(shape) {
    this.shape = shape;
    this.width = shape.columns.length;
    this.height = shape.rows.length;
    this.isHex = ["hex", "hexagon", "triangle"].includes(shape.kind);
    this.points = new Set(shape.points);
    this.isHollow = shape.look.board === "slots" || shape.look.board === "pits";
    // A board of slots, as in Connect Four, is never flipped, because its pieces must fall downwards.
    this.isFlipped = Boolean(shape.flipped) && shape.look.board !== "slots";
  }

  /** @param {number} point */
  row(point) {
    return Math.floor(point / this.width);
  }

  /** @param {number} point */
  column(point) {
    return point % this.width;
  }

  /** @param {number} point */
  name(point) {
    const row = this.shape.rows[this.row(point)];
    const column = this.shape.columns[this.column(point)];
    return this.shape.numeric ? `${row},${column}` : column + row;
  }

  /**
   * Returns the coordinates of a row and a column, which may be fractions or lie off the board.
   * @param {number} row
   * @param {number} column
   * @returns {Place}
   */
  at(row, column) {
    const [y, x] = this.isFlipped ? [this.height - 1 - row, this.width - 1 - column] : [row, column];
    return this.isHex ? { x: x + y / 2, y: y * HEX_ROW_HEIGHT } : { x, y };
  }

  /** @param {number} point */
  place(point) {
    return this.at(this.row(point), this.column(point));
  }

  /**
   * Returns the place of a side's store on a mancala board, which lies beyond the pits, on that player's right.
   * @param {Colour} colour
   */
  store(colour) {
    return this.at((this.height - 1) / 2, colour === this.shape.look.near ? this.width : -1);
  }

  /**
   * Returns the points of a point's column, from the top.
   * @param {number} point
   */
  inColumn(point) {
    return this.shape.points.filter((other) => this.column(other) === this.column(point));
  }

  /**
   * Returns the places of a point's copies. On a torus, a point on an edge is drawn again just beyond the opposite
   * edge.
   * @param {number} point
   */
  echoes(point) {
    if (!this.shape.torus) return [];
    /** @type {(at: number, length: number) => number[]} */
    const wrapped = (at, length) => [at, ...(at === 0 ? [length] : []), ...(at === length - 1 ? [-1] : [])];
    const columns = wrapped(this.column(point), this.width);
    return wrapped(this.row(point), this.height)
      .flatMap((row) => columns.map((column) => this.at(row, column)))
      .slice(1);
  }

  /**
   * Returns the outline of the cell around a place, as an SVG path.
   * @param {Place} place
   */
  cell({ x, y }, scale = 1) {
    const half = scale / 2;
    if (!this.isHex) return `M${x - half} ${y - half}h${scale}v${scale}h${-scale}z`;
    const side = HEX_RADIUS * scale;
    return `M${x} ${y - side}l${half} ${side / 2}v${side}l${-half} ${side / 2}l${-half} ${-side / 2}v${-side}z`;
  }

  /**
   * Returns the point to which an arrow key leads: the nearest in that direction, in the same row or column if
   * possible.
   * @param {number} from
   * @param {number} down
   * @param {number} right
   */
  step(from, down, right) {
    let best = { point: from, cost: Infinity };
    for (const point of this.points) {
      const rows = this.row(point) - this.row(from);
      const columns = this.column(point) - this.column(from);
      const ahead = (rows * down + columns * right) * (this.isFlipped ? -1 : 1);
      const cost = ahead + Math.abs(rows * right + columns * down) * (this.width + this.height);
      if (ahead > 0 && cost < best.cost) best = { point, cost };
    }
    return best.point;
  }
}
