// The Ask tab runs a search from the position on the board, in a worker of its own.
// A "work" is a rule program together with a game that is played under it.

import { byId, setText } from "../shared/dom.js";
import { grouped, tr, trn } from "../shared/messages.js";
import { field, onPress } from "./forms.js";
import { Interpreter, problemsOf } from "./interpreter.js";
import { problemText } from "./problems.js";
import { movesOf, NO_GAME, TWO_PEOPLE } from "./work.js";

/** @import { Finding } from "./protocol.js" */
/** @import { Session } from "./session.js" */
/** @import { Work } from "./work.js" */

const QUESTIONS = /** @type {const} */ (["solve", "cycle", "match", "playout"]);

/**
 * Returns a text that is the same for two works exactly when a search would start from the same rules and position.
 * @param {Work} work
 */
function subjectOf(work) {
  const { source, files, board, options, komi, record, at } = work;
  return JSON.stringify([source, files, board, options, komi, record.match(/^@s.*/gm), movesOf(work).slice(0, at)]);
}

/**
 * @param {Session} session
 * @param {(work: Work) => void} openSeparately It opens a work without replacing the present one.
 */
export function makeQuestions(session, openSeparately) {
  const interpreter = new Interpreter();
  let asked = 0;
  /** @type {Work | null} */
  let subject = null;

  const markIfOutdated = () => {
    const other = subject && subjectOf(subject) !== subjectOf(session.work) ? subject : null;
    const warning = tr(
      "This is not about the game on the board. It was asked of {0} as it was, at move {1}.",
      other?.name ?? "",
      other?.at ?? 0,
    );
    setText("outdated", other ? warning : "");
  };
  session.on("work", markIfOutdated);
  session.on("rules", markIfOutdated);

  /** @param {(typeof QUESTIONS)[number]} question */
  const ask = async (question) => {
    const number = ++asked;
    interpreter.stop();
    // If the program has errors, the search fails, and the errors are shown in place of its answer.
    const work = { ...session.work, at: session.state?.at ?? session.work.at };
    subject = session.work;
    markIfOutdated();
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
        openSeparately({ ...work, ...NO_GAME, at: work.at, record: record ?? "", earlier: [], players: TWO_PEOPLE }),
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
