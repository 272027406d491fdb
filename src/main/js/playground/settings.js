// The Game tab sets the players, the board, the komi and the program's options, and brings back earlier games.

import { COLOURS } from "../shared/board/scene.js";
import { byId, html, setChildren, setText } from "../shared/dom.js";
import { playerName, tr } from "../shared/messages.js";
import { field } from "./forms.js";
import { lengthText } from "./library.js";
import { NO_GAME } from "./work.js";

/** @import { Opponent } from "./opponent.js" */
/** @import { Option } from "./protocol.js" */
/** @import { Session } from "./session.js" */
/** @import { Work } from "./work.js" */

/**
 * Asks the interpreter whether a new game could start with the changed settings. If the program or its game currently
 * fails to open, every change is accepted, because the change may fix the failure.
 * @param {Session} session
 * @param {Partial<Work>} changed
 */
async function fits(session, changed) {
  const work = { ...session.work, ...changed, ...NO_GAME };
  return session.state ? session.ask("fits", { work }) : { board: "", warnings: [] };
}

/**
 * @param {Option} option
 * @param {Session} session
 */
function optionField({ name, value, usual, choices }, session) {
  const options = choices.map((choice) => html("option", { value: choice }, choice));
  const input = /** @type {HTMLInputElement} */ (html(choices.length ? "select" : "input", { name }, ...options));
  input.value = value;
  input.onchange = () =>
    session.attempt(async () => {
      const others = Object.entries(session.work.options).filter(([other]) => other !== name);
      const own = input.value === usual || input.value === "" ? {} : { [name]: input.value };
      const { warnings } = await fits(session, { options: own });
      if (!warnings.length) return session.open({ options: { ...Object.fromEntries(others), ...own } });
      input.value = value;
      return session.notify(warnings);
    });
  return html("label", {}, html("code", {}, name), input);
}

/**
 * Applies the board that the user has typed. A new game starts only if that board differs from the one in play.
 * @param {Session} session
 */
async function changeBoard(session) {
  const board = field("board-size").value.trim();
  const isSame = (await fits(session, { board })).board === session.rules?.board;
  await (isSame ? session.open({ board }) : session.replaceGame({ board }));
}

/** @param {Work} work */
function listEarlierGames({ earlier }) {
  byId("earlier-games").hidden = !earlier.length;
  setChildren(byId("earlier"), [
    html("option", { value: "" }, tr("Bring one back…")),
    ...earlier.map((game, value) => {
      const text = [lengthText(game), game.board, game.origin].filter(Boolean).join(" · ");
      return html("option", { value }, `${earlier.length - value}. ${text}`);
    }),
  ]);
}

/**
 * @param {Session} session
 * @param {Opponent} opponent
 */
export function makeSettings(session, opponent) {
  for (const colour of COLOURS) {
    const select = field(`${colour}-player`);
    select.onchange = () => {
      session.keep({ players: { ...session.work.players, [colour]: select.value } });
      opponent.restart();
    };
  }
  field("board-size").onchange = () => session.attempt(() => changeBoard(session));
  field("komi").onchange = () => session.open({ komi: field("komi").value ? field("komi").valueAsNumber : null });
  field("earlier").onchange = () => session.replaceGame(session.work.earlier[Number(field("earlier").value)]);
  session.on("state", () => {
    listEarlierGames(session.work);
    if (session.cause !== "open" && session.state) return;
    const { work } = session;
    for (const colour of COLOURS) field(`${colour}-player`).value = work.players[colour];
    field("board-size").value = work.board;
    field("komi").value = String(work.komi ?? session.rules?.komi ?? "");
  });
  session.on("rules", () => {
    const { rules } = session;
    for (const colour of COLOURS) setText(`${colour}-name`, playerName(colour));
    field("board-size").placeholder = rules?.declared ?? "";
    byId("players").hidden = rules?.takesMoves === false;
    byId("komi-field").hidden = !rules?.scores;
    const focused = byId("options").querySelector(":focus")?.getAttribute("name");
    setChildren(
      byId("options"),
      (rules?.options ?? []).map((option) => optionField(option, session)),
    );
    for (const input of byId("options").querySelectorAll("input, select")) {
      if (input instanceof HTMLElement && input.getAttribute("name") === focused) input.focus();
    }
  });
}
