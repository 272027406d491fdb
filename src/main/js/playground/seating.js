// This module chooses the sides of the user and the computer, in a game that has no players yet.

import { PERSON, USUAL_COMPUTER } from "./work.js";

/** @import { State } from "./protocol.js" */
/** @import { Work } from "./work.js" */

/**
 * Gives the person the side to move, and the computer the other. The board is flipped if all of the person's pieces
 * would start above all of the computer's.
 * @param {State} state
 * @returns {Partial<Work>}
 */
export function seating({ side, scene, at, stop }) {
  if (stop !== "waiting") return { wantsOpponent: false };
  const [own, others] = side === "black" ? [scene.black, scene.white] : [scene.white, scene.black];
  return {
    wantsOpponent: false,
    players: { black: USUAL_COMPUTER, white: USUAL_COMPUTER, [side]: PERSON },
    flipped: at === 0 && own.length > 0 && others.length > 0 && Math.max(...own) < Math.min(...others),
  };
}
