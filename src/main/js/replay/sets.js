// This module decodes the page's table of sets of points, which `dolduk.app.web.page.SetTable` writes.

/** @import { Position, Value } from "./recording.js" */

export class Sets {
  /** @param {string[]} entries Each is a bit set: its count of leading zero bytes, a colon, and the rest in Base64. */
  constructor(entries) {
    this.entries = entries;
  }

  /**
   * Returns the points of a set, or all the stones of a position.
   * @param {Value} value
   * @returns {number[]}
   */
  points(value) {
    if (Array.isArray(value)) return value.flatMap((set) => this.points(set));
    const [skipped, bits] = this.entries[value].split(":");
    /** @type {number[]} */
    const points = [];
    [...atob(bits)].forEach((byte, place) => {
      for (let bit = 0; bit < 8; bit++) {
        if ((byte.charCodeAt(0) >> bit) & 1) points.push((Number(skipped) + place) * 8 + bit);
      }
    });
    return points;
  }

  /** @param {Position} position */
  stones([black, white]) {
    return { black: this.points(black), white: this.points(white) };
  }
}
