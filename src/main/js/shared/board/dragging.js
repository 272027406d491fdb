// This module lets a mouse or a finger carry a piece from one point to another.

import { svg } from "../dom.js";

/** @import { Layout } from "./layout.js" */

/**
 * @typedef {object} Drags
 * @property {(from: number) => void} onLift It is called when a piece starts to move.
 * @property {(from: number, to: number) => void} onDrop It is called when the piece is let go over another point.
 */

/** A press that moves fewer pixels than this is a click. */
const SLACK = 6;

/**
 * Makes each target element that has the CSS class `movable` draggable, and returns the SVG group in which a dragged
 * piece is drawn.
 * @param {Map<number, SVGElement>} targets The element that receives each point's clicks.
 * @param {Layout} layout
 * @param {(point: number) => SVGElement[]} draw It draws the piece on a point.
 * @param {Drags} drags
 */
export function allowDragging(targets, layout, draw, { onLift, onDrop }) {
  const carried = svg("g", { class: "carried" });

  /**
   * @param {number} from
   * @param {PointerEvent} press
   */
  function follow(from, press) {
    const listening = new AbortController();
    /** @param {PointerEvent} event */
    const move = ({ clientX, clientY }) => {
      if (!carried.firstChild) {
        if (Math.hypot(clientX - press.clientX, clientY - press.clientY) < SLACK) return;
        carried.append(...draw(from));
        onLift(from);
      }
      const pointer = new DOMPoint(clientX, clientY).matrixTransform(
        carried.ownerSVGElement?.getScreenCTM()?.inverse(),
      );
      const home = layout.place(from);
      carried.setAttribute("transform", `translate(${pointer.x - home.x} ${pointer.y - home.y})`);
    };
    /** @param {PointerEvent} event */
    const end = ({ type, clientX, clientY }) => {
      const under = type === "pointerup" && carried.firstChild && document.elementFromPoint(clientX, clientY);
      listening.abort();
      carried.replaceChildren();
      for (const [to, target] of targets) if (target === under && to !== from) onDrop(from, to);
    };
    addEventListener("pointermove", move, { signal: listening.signal });
    addEventListener("pointerup", end, { signal: listening.signal });
    addEventListener("pointercancel", end, { signal: listening.signal });
  }

  for (const [point, target] of targets) {
    let isHeld = false;
    target.onpointerdown = (event) => {
      isHeld = target.classList.contains("movable") && event.isPrimary && event.button === 0;
      if (isHeld) follow(point, event);
    };
    // A finger on a piece carries it, and a finger anywhere else scrolls the page.
    target.addEventListener("touchmove", (event) => isHeld && event.preventDefault(), { passive: false });
  }
  return carried;
}
