// This card under the board shows the game's status and any problems, and has the buttons that move through the game.

import { byId, enable, html, setChildren, setText } from "../shared/dom.js";
import { grouped, playerName, tr } from "../shared/messages.js";
import { field, onPress, onSubmit } from "./forms.js";
import { problemText } from "./interpreter.js";

/** @import { Editor } from "./editor.js" */
/** @import { Problem, State } from "./protocol.js" */
/** @import { Session } from "./session.js" */

const PROBLEMS_LISTED = 3;

/**
 * @param {Session} session
 * @param {State} state
 */
function headline({ rules, legal }, state) {
  if (state.inTurn) return tr("Paused in a turn");
  if (state.result) return state.result;
  if (state.stop === "over")
    return rules?.takesMoves ? tr("The game ended with no result.") : tr("The program has judged this position");
  if (state.stop !== "waiting") return tr("The program has not started");
  if (legal?.length !== 0) return tr("{0} to move", playerName(state.side));
  return state.side === "black"
    ? tr("Black has no legal move, and the program gives no result")
    : tr("White has no legal move, and the program gives no result");
}

/** @param {Session} session */
function showStanding(session) {
  const { state } = session;
  setText("headline", state ? headline(session, state) : tr("The game cannot run"));
  byId("side").hidden = state?.stop !== "waiting";
  byId("side").className = `stone ${state?.side}`;
}

/** @param {Session} session */
function showState(session) {
  const { state, rules } = session;
  showStanding(session);
  const [at, length] = [state?.at ?? 0, state?.moves.length ?? 0];
  setText("refusal", state?.why?.verdict ?? "");
  setText("output", state?.output.join("\n") ?? "");
  byId("output").scrollTop = byId("output").scrollHeight;
  const lastMove = state?.moves[at - 1];
  setText("counter", `${grouped(at)} / ${grouped(length)}${lastMove ? ` · ${lastMove}` : ""}`);
  Object.assign(field("slider"), { max: length, value: at });
  enable("undo", at > 0 || state?.inTurn === true);
  enable("redo", at < length);
  enable("computer", state?.stop === "waiting");
  byId("lay").hidden = rules?.takesMoves !== false;
  byId("computer").hidden = byId("show-legal").hidden = !byId("lay").hidden;
}

/**
 * @param {Problem} problem
 * @param {Editor} editor
 */
function problemItem(problem, editor) {
  const { place, where } = problem;
  const item = html("li", { class: problem.severity }, problemText(problem));
  if (place) {
    const link = html("button", { class: "link" }, `${place.file}:${place.line}`);
    link.onclick = () => editor.goTo(place);
    item.prepend(link, " ");
  } else if (where) {
    item.prepend(`${where}: `);
  }
  return item;
}

/**
 * @param {Session} session
 * @param {Editor} editor
 */
export function makeControls(session, editor) {
  /** @type {Problem[] | null} */
  let listed = null;
  session.on("state", () => showState(session));
  session.on("legal", () => showStanding(session));
  session.on("notice", () => {
    byId("working").hidden = !session.isSlow;
    byId("game").setAttribute("aria-busy", String(session.pending > 0));
    if (listed === session.problems) return;
    listed = session.problems;
    setChildren(
      byId("problems"),
      listed.slice(0, PROBLEMS_LISTED).map((problem) => problemItem(problem, editor)),
    );
  });
  onPress("undo", () => session.undo());
  onPress("redo", () => session.act("goTo", { at: (session.state?.at ?? 0) + 1 }));
  onPress("new-game", () => session.newGame());
  onPress("stop-working", () => session.stop());
  onSubmit("typed", async () => {
    if ((await session.play(field("move").value)) && !session.state?.why) field("move").value = "";
  });

  // While the slider is dragged, only one request is under way at a time, and the last one asks for its final value.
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
