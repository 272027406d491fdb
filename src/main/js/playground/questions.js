// The Ask tab: a search from the position on the board, in a worker of its own.

import { field, onPress, problemText } from "./controls.js";
import { Interpreter, problemsOf } from "./interpreter.js";
import { say } from "./playground-words.js";
import { byId, setText } from "./shared.js";

/** @import { Finding } from "./protocol.js" */
/** @import { Session } from "./session.js" */
/** @import { Work } from "./work.js" */

const QUESTIONS = /** @type {const} */ (["solve", "cycle", "match", "playout"]);

/**
 * @param {Session} session
 * @param {(work: Work) => void} openApart Opens a work beside the present one.
 */
export function makeQuestions(session, openApart) {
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
    const count = () => (countsGames ? say("gamesPlayed", known.done, games) : say("statesMet", known.done));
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
        openApart({ ...work, record: record ?? "", players: { black: "person", white: "person" } }),
      );
    } catch (thrown) {
      const problems = problemsOf(thrown).map(problemText);
      if (number !== asked) return;
      setText("finding", (problems.length ? problems : [say("stoppedAfter", count()), ...known.lines]).join("\n"));
    }
    byId("searching").hidden = true;
  };
  for (const question of QUESTIONS) onPress(question, () => ask(question));
  onPress("stop-search", () => interpreter.stop());
}
