// The bar above the board says whose turn it is, what is wanted next, and who has won.

import { worded } from "../shared/board/look.js";
import { pointsOf, wordsOf } from "../shared/board/picking.js";
import { byId, enable, setText } from "../shared/dom.js";
import { colourName, playerName, tr, withPhrases } from "../shared/messages.js";
import { onPress } from "./forms.js";
import { hintFor } from "./words.js";
import { hasBegun, lonePerson } from "./work.js";

/** @import { Shape } from "../shared/board/layout.js" */
/** @import { Colour } from "../shared/board/scene.js" */
/** @import { MoveEntry } from "./move-entry.js" */
/** @import { Opponent } from "./opponent.js" */
/** @import { State } from "./protocol.js" */
/** @import { Session } from "./session.js" */
/** @import { Work } from "./work.js" */

/** @type {(colour: Colour) => Colour} */
const opposite = (colour) => (colour === "black" ? "white" : "black");

/**
 * Tells whether the game was won by a move that left the loser in check.
 * @param {State} state
 */
const isMate = ({ winner, scene }) =>
  winner !== null &&
  winner === scene.move?.colour &&
  scene.move.path.length > 0 &&
  scene.dressing?.check?.some((point) => scene[opposite(winner)].includes(point));

/**
 * Returns the result as text, or "" while the game goes on.
 * @param {Session} session
 */
function resultText({ state, rules, resigned, isMarking }) {
  if (resigned) return tr("{0} won by resignation.", playerName(opposite(resigned)));
  if (!state || state.inTurn || isMarking) return "";
  if (isMate(state)) return tr("Checkmate. {0}", state.result ?? "");
  return state.result ?? (state.stop === "over" && rules?.takesMoves ? tr("The game ended with no result.") : "");
}

/**
 * Says who made the pass that ended the game.
 * @param {State} state
 * @param {Work} work
 */
function passText({ scene: { move }, moves }, work) {
  if (!move || moves.at(-2) !== "pass") return tr("Mark the dead stones");
  return lonePerson(work) === opposite(move.colour) ? tr("{0} passed too", playerName(move.colour)) : tr("Both passed");
}

/** @param {Session} session */
function turnText({ state, legal, work, isMarking, hasFailed }) {
  if (!state) return hasFailed ? tr("The game cannot run") : tr("Loading the game…");
  if (state.inTurn) return tr("Paused in a turn");
  if (isMarking) return state.moves.at(-1) === "pass" ? passText(state, work) : tr("Mark the dead stones");
  if (state.stop === "over") return tr("Position judged");
  if (state.stop !== "waiting") return tr("The program has not started");
  if (legal?.length === 0) return tr("{0} cannot move, and the program gives no result", playerName(state.side));
  const name = playerName(state.side);
  const player = lonePerson(work) === state.side ? tr("{0} (you)", name) : name;
  if (state.scene.dressing?.check) return tr("{0} is in check", player);
  return state.scene.move?.colour === state.side ? tr("{0} moves again", player) : tr("{0} to move", player);
}

/**
 * Asks for a place on the board, by the name that suits the board's look.
 * @param {Shape} shape
 */
function choiceText({ kind, look }) {
  if (look.board === "lines" || kind === "lines") return tr("Choose a point.");
  const hasSquares = ["squares", "chequered"].includes(look.board) && !["hex", "hexagon", "triangle"].includes(kind);
  return hasSquares ? tr("Choose a square.") : tr("Choose a cell.");
}

/**
 * Returns the text that asks the player to continue a move. The first choice is the hint for a word that can be played
 * now, such as "swap". The second is the program's own prompt. Failing both, the text depends on what stands on the
 * points that can be picked.
 * @param {State} state
 * @param {MoveEntry} entry
 * @param {Shape} shape
 */
function promptText({ scene, side }, { parts, choices, scene: halfMade }, shape) {
  const points = pointsOf(choices);
  const allHold = (/** @type {Colour} */ colour) =>
    points.every((point) => (halfMade ?? scene)[colour].includes(point));
  if (!choices.length) return parts.length ? tr("Choose a marked piece instead.") : "";
  if (!parts.length && choices.join() === "pass") return tr("There is no other move, so pass.");
  const said = hintFor(wordsOf(choices)) ?? worded((halfMade ?? scene).dressing?.prompt);
  if (said) return said.replace(/^./u, (first) => first.toUpperCase()).replace(/[^.?!]$/u, "$&.");
  if (!points.length) return tr("Choose a button.");
  if (allHold(opposite(side))) return tr("Choose a marked {0} piece.", colourName(opposite(side)));
  if (allHold(side)) return tr("Choose a piece, or drag it.");
  if (!parts.length) return choiceText(shape);
  return parts.length === 1 && scene[side].includes(Number(parts[0]))
    ? tr("Choose where it goes.")
    : tr("The move goes on: choose a green mark.");
}

/**
 * @param {Session} session
 * @param {Opponent} opponent
 * @param {MoveEntry} entry
 */
function detailText(session, opponent, entry) {
  const { state, work, resigned } = session;
  const [person, winner] = [lonePerson(work), resigned ? opposite(resigned) : state?.winner];
  if (session.isSlow) return tr("Still running…");
  if (!state)
    return session.hasFailed && hasBegun(work) ? tr("Your game is kept, and comes back when the program runs.") : "";
  if (session.isMarking) return tr("Check the dead stones.");
  if (!session.rules?.takesMoves) return tr("Add a stone.");
  if (person && winner) return person === winner ? tr("You have won!") : tr("The computer has won.");
  if (opponent.isThinking) return tr("The computer is thinking…");
  if (opponent.isPaused) return tr("The computer is paused.");
  const { move } = state.scene;
  const hasPassed = move?.words.join() === "pass" && entry.isOpen && !entry.parts.length;
  return `${hasPassed ? tr("{0} passed.", playerName(move.colour)) : ""} ${promptText(state, entry, session.rules.shape)}`.trim();
}

/**
 * @param {Session} session
 * @param {Opponent} opponent
 * @param {MoveEntry} entry
 */
export function makeStanding(session, opponent, entry) {
  const show = () => {
    const { state } = session;
    const result = withPhrases(resultText(session));
    setText("headline", result || turnText(session));
    setText("detail", detailText(session, opponent, entry));
    // A CSS animation fades the announcement out, so that it does not hide the final position.
    setText(
      "announcement",
      result && (session.cause === "play" || session.cause === "agree" || session.resigned) ? result : "",
    );
    byId("standing").classList.toggle("over", result !== "");
    byId("side").hidden = !session.mover;
    byId("side").className = `stone ${state?.side}`;
    byId("cancel").hidden = !entry.parts.length;
    byId("done").hidden = byId("keep-playing").hidden = !session.isMarking;
    // Nobody may confirm the marks before the computer's guess at them has arrived.
    enable("done", session.pending === 0);
    byId("play-on").hidden = !opponent.isPaused;
  };
  entry.changed.listen(show);
  session.on("notice", show);
  onPress("cancel", () => entry.cancel());
  onPress("done", () => session.mark());
  onPress("keep-playing", () => session.resume());
  onPress("play-on", () => opponent.play());
}
