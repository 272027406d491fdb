// This module shows what stands beside a board: the counts that the program's `look` declarations ask for, and the
// pieces in each side's hand.

import { html, setChildren, stoneIcon, svg } from "../dom.js";
import { playerName, tr } from "../messages.js";
import { PAINTS, worded } from "./look.js";
import { drawPiece } from "./pieces.js";
import { COLOURS } from "./scene.js";

/** @import { Held, Look } from "./look.js" */
/** @import { Colour, Scene } from "./scene.js" */

/**
 * A page on which people play passes this object, in order to draw the players its own way. Both sides then always have
 * a row.
 * @typedef {object} Players
 * @property {(colour: Colour) => string} name
 * @property {number} komi It is shown beside White, unless it is 0.
 * @property {(held: Held) => Element} held
 */

/**
 * Returns a small picture of a piece in a hand.
 * @param {Look} look
 * @param {Held} held
 */
export function heldIcon(look, held) {
  const { parts } = drawPiece(look, { colour: held.colour, face: held, radius: 0.41, isFar: false }, { x: 0, y: 0 });
  const attributes = { class: "board held-piece", viewBox: "-.5 -.5 1 1", role: "img", "aria-label": held.text };
  const icon = svg("svg", attributes, ...parts);
  icon.style.setProperty(`--${held.colour}`, PAINTS[look[held.colour].colour].dark);
  return icon;
}

/**
 * Fills an element with what stands beside the board. Each side gets a row for its tallies (such as captures) and its
 * pieces in hand, and each count that belongs to neither side gets its own row. The element is hidden if there are no
 * rows.
 * @param {HTMLElement} element
 * @param {Look} look
 * @param {Scene} scene
 * @param {Players} [players]
 */
export function showBeside(element, look, { dressing = {}, numbers = [] }, players) {
  const { tallies = [], hands = [], check, failures = [] } = dressing;
  /** @type {(label: string, value: number, classes?: string) => HTMLElement} */
  const figure = (label, value, classes = "tally") =>
    html("span", { class: classes }, `${label} `, html("b", {}, String(value)));
  const sides = COLOURS.map((colour, side) => [
    ...tallies
      .filter(({ values }) => values.length > 1)
      .map(({ label, values }) => figure(worded(label), values[side])),
    ...(colour === "white" && players?.komi ? [figure(tr("Komi"), players.komi, "tally komi")] : []),
    ...hands
      .filter((held) => held.colour === colour)
      .map((held) =>
        html(
          "span",
          { class: "tally" },
          players?.held(held) ?? heldIcon(look, held),
          held.count > 1 ? `×${held.count}` : "",
        ),
      ),
  ]);
  const rows = [
    ...(players || sides.flat().length ? COLOURS : []).map((colour, side) => [
      stoneIcon(colour),
      html("span", { class: "name" }, (players?.name ?? playerName)(colour)),
      ...sides[side],
    ]),
    ...tallies
      .filter(({ values }) => values.length === 1)
      .map(({ label, values }) => [figure(worded(label), values[0])]),
    // If the program's `look` declares no title, tallies or hands, the counts that the program keeps are shown under
    // their names in the source.
    ...(look.title || tallies.length || hands.length ? [] : numbers.map((line) => [line])),
    ...(check ? [[html("b", { class: "failed" }, tr("Check"))]] : []),
    ...failures.map((line) => [html("span", { class: "failed" }, line)]),
  ];
  element.classList.add("beside-board");
  element.hidden = rows.length === 0;
  setChildren(
    element,
    rows.map((row) => html("p", {}, ...row)),
  );
}
