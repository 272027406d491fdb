// The Ask tab runs a search from the position on the board, in a worker of its own.

import { byId, setText } from "../shared/dom.js";
import { grouped, tr, trn } from "../shared/messages.js";
import { field, onPress } from "./forms.js";
import { Interpreter, problemsOf, problemText } from "./interpreter.js";
import { PERSON } from "./work.js";

/** @import { Finding } from "./protocol.js" */
/** @import { Session } from "./session.js" */
/** @import { Work } from "./work.js" */

const QUESTIONS = /** @type {const} */ (["solve", "cycle", "match", "playout"]);

/**
 * @param {Session} session
 * @param {(work: Work) => void} openSeparately It opens a work without replacing the present one.
 */
export function makeQuestions(session, openSeparately) {
  const interpreter = new Interpreter();
  let asked = 0;

  /** @param {(typeof QUESTIONS)[number]} question */
  const ask = async (question) => {
    if (!session.state) return;
    const number = ++asked;
    interpreter.stop();
    const work = { ...session.work, at: session.state.at };
    const games = Math.max(1, Math.min(1e9, Math.floor(field("games").valueAsNumber) || 1));
    const countsGames = question === "match" || question === "playout";
    /** @type {Finding} */
    let known = { lines: [], done: 0, record: null };
    const count = () =>
      countsGames
        ? tr("{0} of {1} games", grouped(known.done), grouped(games))
        : trn(known.done, "{0} state", "{0} states", grouped(known.done));
    /** @param {Finding} latest */
    const progress = (latest) => {
      known = latest;
      setText("finding", known.lines.join("\n"));
      setText("count", count());
      if (countsGames) byId("progress").setAttribute("value", String(known.done / games));
      else byId("progress").removeAttribute("value");
    };
    progress(known);
    byId("searching").hidden = false;
    byId("show-finding").hidden = true;
    const fields = { work, games, seed: 1, a: field("player-a").value, b: field("player-b").value };
    try {
      const { lines, record } = await interpreter.ask(question, fields, progress);
      setText("finding", lines.join("\n"));
      byId("show-finding").hidden = !record;
      onPress("show-finding", () =>
        openSeparately({ ...work, record: record ?? "", players: { black: PERSON, white: PERSON } }),
      );
    } catch (thrown) {
      const problems = problemsOf(thrown).map(problemText);
      if (number !== asked) return;
      setText("finding", (problems.length ? problems : [tr("Stopped after {0}.", count()), ...known.lines]).join("\n"));
    }
    byId("searching").hidden = true;
  };
  for (const question of QUESTIONS) onPress(question, () => ask(question));
  onPress("stop-search", () => interpreter.stop());
}
