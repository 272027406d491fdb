// The strip under the board names the two sides, with their tallies (such as captures) and the pieces in their hands. A
// person drops a piece by clicking it there, or by dragging it to the board.

import { heldIcon, showBeside } from "../shared/board/beside.js";
import { byId, html } from "../shared/dom.js";
import { playerName, tr } from "../shared/messages.js";
import { lonePerson } from "./work.js";

/** @import { Held, Look } from "../shared/board/look.js" */
/** @import { MoveEntry } from "./move-entry.js" */
/** @import { Session } from "./session.js" */

/**
 * Lets a mouse or a finger carry the button's piece to the board. Letting go there counts as a click on that point.
 * @param {HTMLElement} button
 * @param {() => Promise<void>} lift It picks the piece.
 */
function allowCarrying(button, lift) {
  button.onpointerdown = (press) => {
    const piece = /** @type {SVGElement} */ (button.firstChild);
    button.setPointerCapture(press.pointerId);
    button.onpointermove = ({ x, y }) => (piece.style.translate = `${x - press.x}px ${y - press.y}px`);
    button.onpointerup = async ({ x, y }) => {
      const target = document.elementsFromPoint(x, y).find((under) => under.matches("#board .target"));
      if (!target) return;
      // The click that follows a drag with a mouse must not put the piece back.
      button.onclick = null;
      await lift();
      target.dispatchEvent(new Event("click"));
    };
    button.onlostpointercapture = () => {
      button.onpointermove = button.onpointerup = null;
      piece.style.translate = "";
    };
  };
}

/**
 * @param {Look} look
 * @param {Held} held
 * @param {MoveEntry} entry
 */
function dropButton(look, held, entry) {
  const isPicked = entry.parts[0] === held.word;
  const button = html("button", { "data-word": held.word, "aria-pressed": isPicked }, heldIcon(look, held));
  button.onclick = () => entry.pick(held.word);
  allowCarrying(button, async () => (isPicked ? undefined : entry.pick(held.word)));
  return button;
}

/**
 * @param {Session} session
 * @param {MoveEntry} entry
 */
export function makeSides(session, entry) {
  entry.changed.listen(() => {
    const { rules, state, work } = session;
    if (!rules || !state) return byId("sides").replaceChildren();
    const { look } = rules.shape;
    showBeside(byId("sides"), look, state.scene, {
      name: (colour) => (lonePerson(work) === colour ? tr("{0} (you)", playerName(colour)) : playerName(colour)),
      komi: rules.scores ? rules.komi : 0,
      held: (held) =>
        held.colour === state.side && entry.droppable.includes(held.word)
          ? dropButton(look, held, entry)
          : heldIcon(look, held),
    });
  });
}
