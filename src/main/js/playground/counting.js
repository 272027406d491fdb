// This module words the count at the end of a game: the scores, and the help with marking dead stones.

import { playerName, tr } from "../shared/messages.js";

/** @import { Session } from "./session.js" */

/** If more than this share of the board is empty and nobody's, the game was probably ended too soon. */
const MOSTLY_OPEN = 0.2;

/**
 * Returns the final scores, or "" if the game has not ended with a score. While the players are still marking dead
 * stones, the text also says who would win.
 * @param {Session} session
 */
export function scoreText({ state, rules, isMarking }) {
  if (!state?.score) return "";
  const sides = [playerName("black"), state.score.black, playerName("white"), state.score.white];
  const points = rules?.komi
    ? tr("{0} has {1}. {2} has {3}, and a komi of {4}.", ...sides, rules.komi)
    : tr("{0} has {1}. {2} has {3}.", ...sides);
  return isMarking && state.result ? `${points} ${tr("As marked: {0}", state.result)}` : points;
}

/**
 * Returns the text that tells a beginner how to mark dead stones, or "" if they are not being marked.
 * @param {Session} session
 */
export function markingText({ state, rules, isMarking }) {
  if (!isMarking || !state?.count || !rules) return "";
  const { points, territory } = state.count.agreement;
  const settled = new Set([state.scene.black, state.scene.white, points, territory.black, territory.white].flat());
  if (settled.size < (1 - MOSTLY_OPEN) * rules.shape.points.length)
    return tr("Open areas count for nobody. Keep playing to close them, or choose any dead stones in them.");
  return points.length
    ? tr("Faded stones are dead: they cannot escape capture. Choose a group to change its mark.")
    : tr("No stone is marked dead. Choose any group that cannot escape capture, or the count is wrong.");
}
