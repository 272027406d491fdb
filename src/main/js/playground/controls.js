// Under the board: how the game stands, what has gone wrong, and the buttons that move through it.

import { say } from "./playground-words.js";
import { byId, enable, html, setChildren, setText } from "./shared.js";

/** @import { Editor } from "./editor.js" */
/** @import { Problem, State } from "./protocol.js" */
/** @import { Session } from "./session.js" */

const PROBLEMS_LISTED = 3;

/** @param {string} id */
export const field = (id) => /** @type {HTMLInputElement} */ (byId(id));

/**
 * A button that is off does nothing.
 * @param {string} id
 * @param {() => unknown} action
 */
export function onPress(id, action) {
  byId(id).onclick = () => byId(id).getAttribute("aria-disabled") !== "true" && void action();
}

/**
 * @param {string} id A form's.
 * @param {() => unknown} action
 */
export function onSubmit(id, action) {
  byId(id).onsubmit = (event) => {
    event.preventDefault();
    action();
  };
}

/** @param {Problem} problem */
export const problemText = ({ message, mend }) => (mend ? say("withMend", message, mend) : message);

/**
 * @param {Session} session
 * @param {State} state
 */
function headline({ rules, legal }, state) {
  if (state.inTurn) return say("paused");
  if (state.result) return state.result;
  if (state.stop === "over") return say(rules?.takesMoves ? "over" : "judged");
  if (state.stop !== "waiting") return say("unstarted");
  return say(legal?.length === 0 ? "stuck" : "toMove", state.side);
}

/** @param {Session} session */
function showStanding(session) {
  const { state } = session;
  setText("headline", state ? headline(session, state) : say("broken"));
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
  setText("counter", say("counter", at, length, state?.moves[at - 1]));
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

  // A drag asks for one place at a time, and always ends at the last.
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
