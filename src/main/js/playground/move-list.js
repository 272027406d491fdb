// The list of moves shows the whole game. A click on a move goes to the position after it.

import { byId, html, setChildren } from "../shared/dom.js";

/** @import { Session } from "./session.js" */

/** @param {Session} session */
export function makeMoveList(session) {
  const list = byId("move-list");
  let listed = "";

  /**
   * Returns the number to show before a move. The second move of a pair has none, unless it starts the list.
   * @param {number} index
   */
  const number = (index) => {
    const pairedFrom = session.rules?.pairedFrom ?? null;
    if (pairedFrom === null) return String(index + 1);
    const place = index + pairedFrom;
    return place % 2 === 0 ? `${place / 2 + 1}.` : index === 0 ? "1…" : "";
  };

  /**
   * @param {string} move
   * @param {number} index
   */
  const item = (move, index) => {
    const button = html("button", {}, html("small", {}, number(index)), move);
    button.onclick = () => session.act("goTo", { at: index + 1 });
    return html("li", {}, button);
  };

  session.on("state", () => {
    const { moves = [], at = 0 } = session.state ?? {};
    // The buttons are rebuilt only if the moves change, to keep the focus.
    const wanted = JSON.stringify([moves, session.rules?.pairedFrom]);
    if (listed !== wanted) setChildren(list, moves.map(item));
    listed = wanted;
    const buttons = [...list.querySelectorAll("button")];
    buttons.forEach((button, index) => {
      button.setAttribute("aria-current", String(index + 1 === at));
      button.classList.toggle("later", index >= at);
      button.tabIndex = index === Math.max(0, at - 1) ? 0 : -1;
    });
    // Only the list scrolls, whereas scrollIntoView could move the whole page.
    const { offsetLeft = 0, offsetTop = 0 } = buttons[at - 1] ?? {};
    if (session.cause !== "goTo" || !list.matches(":focus-within"))
      list.scrollTo(offsetLeft - list.clientWidth / 2, offsetTop - list.clientHeight / 2);
  });
}
