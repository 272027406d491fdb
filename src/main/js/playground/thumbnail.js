// A thumbnail is a small picture of a position, which decorates a button.

import { Board } from "../shared/board/board.js";
import { svg } from "../shared/dom.js";

/** @import { Shape } from "../shared/board/layout.js" */
/** @import { Scene } from "../shared/board/scene.js" */

/**
 * @param {Shape} shape
 * @param {Scene} scene
 * @param {number[]} [points] If there are any, the picture is cropped to them.
 */
export function thumbnail(shape, scene, points = []) {
  const picture = svg("svg", { class: "thumbnail", "aria-hidden": true });
  const board = new Board(picture, shape);
  board.show(scene);
  if (!points.length) return picture;
  const places = points.map((point) => board.layout.place(point));
  const [xs, ys] = [places.map(({ x }) => x), places.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - left + 1, Math.max(...ys) - top + 1];
  picture.setAttribute("viewBox", `${left - 0.5} ${top - 0.5} ${width} ${height}`);
  picture.style.aspectRatio = `${width} / ${height}`;
  return picture;
}
