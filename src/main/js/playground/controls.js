// The card under the board shows the game's messages. This module fills it, and connects the buttons and keys that go
// back and forward through the game.

import { worded } from "../shared/board/look.js";
import { COLOURS } from "../shared/board/scene.js";
import { byId, enable, setText } from "../shared/dom.js";
import { grouped, playerName, tr, withPhrases } from "../shared/messages.js";
import { markingText, scoreText } from "./counting.js";
import { field, isTyping, onPress, onSubmit } from "./forms.js";
import { listProblems } from "./problems.js";

/** @import { Editor } from "./editor.js" */
/** @import { MoveEntry } from "./move-entry.js" */
/** @import { Opponent } from "./opponent.js" */
/** @import { Problem } from "./protocol.js" */
/** @import { Session } from "./session.js" */

/**
 * Returns a text with the players, the event and the result that the opened record gives.
 * @param {Session} session
 */
function recordText({ work: { info } }) {
  const players = COLOURS.filter((colour) => info[colour]).map((colour) => `${playerName(colour)}: ${info[colour]}`);
  return [...players, info.event, info.date, info.result].filter(Boolean).join(" · ");
}

/** @param {Session} session */
function showState(session) {
  const { state, rules, replacedAt } = session;
  const [at, length] = [state?.at ?? 0, state?.moves.length ?? 0];
  setText("refusal", withPhrases(state?.why?.plain ?? ""));
  setText("look-failures", state?.scene.dressing?.failures?.join("; ") ?? "");
  setText("score", scoreText(session));
  setText("marking", markingText(session));
  setText("notes", state?.scene.dressing?.notes?.map(worded).join(" ") ?? "");
  setText("recorded", recordText(session));
  setText("output", state?.output.join("\n") ?? "");
  byId("output").dataset.label = tr("The program prints:");
  byId("output").scrollTop = byId("output").scrollHeight;
  // The button that restores the previous game stays visible for one move of the new game, since the computer may make
  // that move at once.
  byId("bring-back").hidden = replacedAt === null || length > replacedAt + 1;
  byId("counter").textContent = state ? tr("{0} of {1} played", grouped(at), grouped(length)) : "";
  Object.assign(field("slider"), { max: length, value: at });
  enable("undo", at > 0 || state?.inTurn === true || session.resigned !== null);
  enable("redo", at < length);
  enable("resign", session.mover !== null);
  byId("lay").hidden = rules?.takesMoves !== false;
  for (const id of ["computer", "show-legal", "resign"]) byId(id).hidden = !byId("lay").hidden;
}

/**
 * Returns the id of the button for which a key stands, if there is one.
 * @param {KeyboardEvent} event
 */
function buttonFor({ key, code, ctrlKey, metaKey, altKey, shiftKey, target }) {
  // `event.code` still identifies the letter's key while a Korean keyboard is typing Hangul.
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.slice("Key".length);
  if (altKey) return undefined;
  if (ctrlKey || metaKey) return { Z: shiftKey ? "redo" : "undo", Y: "redo" }[letter];
  const usesArrows = target instanceof Element && target.matches("input, select, [role=tab]");
  return usesArrows ? undefined : { ArrowLeft: "undo", ArrowRight: "redo" }[key];
}

/**
 * While the slider is dragged, only one request is under way at a time, and the last request asks for the slider's
 * final value.
 * @param {Session} session
 */
function makeSlider(session) {
  /** @type {number | null} */
  let wanted = null;
  field("slider").oninput = async () => {
    const isUnderWay = wanted !== null;
    wanted = field("slider").valueAsNumber;
    if (isUnderWay) return;
    for (let at = null; at !== wanted;) await session.act("goTo", { at: (at = wanted) });
    wanted = null;
  };
}

/**
 * @param {Session} session
 * @param {Editor} editor
 * @param {Opponent} opponent
 * @param {MoveEntry} entry
 */
export function makeControls(session, editor, opponent, entry) {
  /** @type {Problem[] | null} */
  let listed = null;
  const showActivity = () => {
    enable("stop", session.isSlow || opponent.isThinking);
    enable("computer", session.mover !== null && !opponent.isThinking);
  };
  opponent.changed.listen(showActivity);
  session.on("state", () => showState(session));
  session.on("notice", () => {
    showActivity();
    byId("game").setAttribute("aria-busy", String(session.pending > 0));
    if (listed !== session.problems) listProblems("problems", (listed = session.problems), editor);
  });
  onPress("undo", () => session.undo());
  onPress("redo", () => session.redo());
  onPress("resign", () => session.resign());
  onPress("new-game", () => session.replaceGame());
  onPress("bring-back", () => session.replaceGame(session.work.earlier[0]));
  onPress("computer", () => opponent.play());
  onPress("stop", () => {
    opponent.stop();
    if (session.isSlow) session.stop();
  });
  onSubmit("typed", async () => {
    if (await entry.type(field("move").value)) field("move").value = "";
  });
  addEventListener("keydown", (event) => {
    const id = !isTyping(event) && buttonFor(event);
    if (!id) return;
    event.preventDefault();
    byId(id).click();
  });
  makeSlider(session);
}
