// This module formats and lists errors and warnings.

import { byId, html, setChildren } from "../shared/dom.js";
import { trc } from "../shared/messages.js";

/** @import { Editor } from "./editor.js" */
/** @import { Problem } from "./protocol.js" */

/**
 * Returns a problem's message with its hint. Advice that names a flag of the command line cannot be followed on a page,
 * so it is left out.
 * @param {Problem} problem
 */
export function problemText({ message, hint }) {
  const clauses = hint.split(/(?<=[;.\n])\s/).filter((clause) => !/--[a-z]/.test(clause));
  const advice = clauses.join(" ").replace(/;$/, "");
  return advice ? trc("error and hint", "{0}; {1}", message, advice) : message;
}

/**
 * Fills the list with this id. A problem in the program starts with a link to its line.
 * @param {string} id
 * @param {Problem[]} problems
 * @param {Editor} editor
 */
export function listProblems(id, problems, editor) {
  const items = problems.map((problem) => {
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
  });
  setChildren(byId(id), items);
}
