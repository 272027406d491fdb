// The Why tab lists the conditions that caused a move to be refused or, if no move was just refused, those that decided
// the last move.

import { byId, html, setChildren } from "../shared/dom.js";
import { tr, withPhrases } from "../shared/messages.js";
import { listReasons } from "../shared/reasons.js";
import { problemsOf } from "./interpreter.js";

/** @import { Why } from "./protocol.js" */
/** @import { Session } from "./session.js" */
/** @import { Spotlight } from "./spotlight.js" */
/** @import { Tabs } from "./tabs.js" */

/**
 * @param {Why} why
 * @param {Spotlight} spotlight
 */
function show(why, spotlight) {
  setChildren(byId("why"), [
    html("p", { class: `verdict ${why.accepted ? "held" : "failed"}` }, withPhrases(why.verdict)),
    ...(why.hint ? [html("p", {}, why.hint)] : []),
    ...listReasons(why.reasons, {
      line: (place) => spotlight.chip(String(place.line), { place }, ""),
      value: (text, points, classes) => spotlight.chip(text, { points }, classes),
    }),
  ]);
  const lines = why.reasons.rows.filter((row) => row.decides).map((row) => row.place);
  spotlight.rest({ points: why.accepted ? [] : why.points, lines, place: why.place });
}

/**
 * @param {Session} session
 * @param {Tabs} tabs
 * @param {Spotlight} spotlight
 */
export function makeWhy(session, tabs, spotlight) {
  const refresh = async () => {
    const { state, rules } = session;
    if (tabs.shown !== "why") return;
    const hasVerdict = state && (state.why || (!state.inTurn && (state.at > 0 || !rules?.takesMoves)));
    if (!hasVerdict)
      return setChildren(byId("why"), [
        html(
          "p",
          { class: "legend" },
          tr("Click a point that cannot be played, or play a move, to see how the rules judged it."),
        ),
      ]);
    try {
      const why = state.why ?? (await session.ask("why", {}));
      if (state === session.state && tabs.shown === "why") show(why, spotlight);
    } catch (thrown) {
      setChildren(
        byId("why"),
        problemsOf(thrown).map(({ message }) => html("p", {}, message)),
      );
    }
  };
  session.on("state", refresh);
  tabs.changed.listen(refresh);
}
