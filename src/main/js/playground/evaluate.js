// The Evaluate tab shows an expression's value and highlights its points. Both are updated as the game changes.

import { byId, setText } from "../shared/dom.js";
import { field, onSubmit } from "./forms.js";
import { problemsOf } from "./interpreter.js";
import { problemText } from "./problems.js";

/** @import { Session } from "./session.js" */
/** @import { Spotlight } from "./spotlight.js" */
/** @import { Tabs } from "./tabs.js" */

/**
 * @param {Session} session
 * @param {Tabs} tabs
 * @param {Spotlight} spotlight
 */
export function makeEvaluator(session, tabs, spotlight) {
  let text = "";
  const refresh = async () => {
    if (tabs.shown !== "evaluate") return;
    if (!text || !session.state) return setText("value", "");
    try {
      const { lines, points } = await session.ask("evaluate", { text });
      byId("value").className = "";
      setText("value", lines.join("\n"));
      if (tabs.shown === "evaluate") spotlight.rest({ points });
    } catch (thrown) {
      byId("value").className = "failed";
      setText("value", problemsOf(thrown).map(problemText).join("\n"));
    }
  };
  onSubmit("prompt", () => {
    text = field("expression").value.trim();
    spotlight.rest({});
    refresh();
  });
  session.on("state", refresh);
  tabs.changed.listen(refresh);
}
