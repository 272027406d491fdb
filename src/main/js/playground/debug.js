// The Debug tab has the stepping buttons, and shows the calls, gotos, variables and registers (stored lists) of the
// paused program.

import { byId, enable, html, makeToggle, setChildren } from "../shared/dom.js";
import { grouped, tr } from "../shared/messages.js";
import { onPress } from "./forms.js";
import { problemsOf } from "./interpreter.js";

/** @import { Located, Machine, State } from "./protocol.js" */
/** @import { Session } from "./session.js" */
/** @import { Spotlight } from "./spotlight.js" */
/** @import { Tabs } from "./tabs.js" */

const STEPS = { into: "step", next: "next", out: "out", jump: "jump", resume: "turn" };

/**
 * @param {Machine} machine
 * @param {State} state
 * @param {Spotlight} spotlight
 */
function show({ place, line, latest, frames, jumps, variables, registers }, state, spotlight) {
  /** @type {(title: string, id: string, items: HTMLElement[]) => HTMLElement[]} */
  const group = (title, id, items) => (items.length ? [html("section", { id }, html("h3", {}, title), ...items)] : []);
  const located = (/** @type {Located} */ { text, place }) => html("div", {}, spotlight.chip(text, { place }));
  /** @type {(...items: (HTMLElement | string)[]) => HTMLElement} */
  const chips = (...items) => html("div", { class: "chips" }, ...items);
  const filled = registers.filter(({ members }) => members.length);
  byId("statement").textContent = place && state.inTurn ? `${place.line}  ${line}` : "";
  setChildren(
    byId("latest"),
    [...state.notes, ...latest].map((line) => html("p", {}, line)),
  );
  const held = [
    ...group(tr("Calls"), "frames", state.inTurn ? frames.map(located) : []),
    ...group(
      tr("Variables"),
      "variables",
      variables.length ? [chips(...variables.map((each) => spotlight.chip(each.text, each)))] : [],
    ),
    ...group(
      tr("Registers"),
      "registers",
      filled.map(({ name, earlier, members }) =>
        chips(
          html("code", {}, name),
          earlier ? tr("{0} earlier", grouped(earlier)) : "",
          ...members.map((each) => spotlight.chip(each.text, each)),
        ),
      ),
    ),
  ];
  const latestFirst = group(tr("Gotos"), "jumps", jumps.toReversed().map(located));
  setChildren(byId("machine"), [...(held.length ? [html("div", {}, ...held)] : []), ...latestFirst]);
  spotlight.rest({ place });
}

/**
 * @param {Session} session
 * @param {Tabs} tabs
 * @param {Spotlight} spotlight
 */
export function makeDebugger(session, tabs, spotlight) {
  const refresh = async () => {
    const { state } = session;
    if (tabs.shown !== "debug") return;
    const canGoOn =
      state !== null &&
      (state.inTurn || state.stop === "unstarted" || (state.stop === "waiting" && state.at < state.moves.length));
    for (const id of Object.keys(STEPS)) enable(id, canGoOn);
    for (const id of ["back", "rewind"]) enable(id, state !== null);
    byId("debug-hint").hidden = state?.inTurn === true;
    if (!state) return;
    try {
      const machine = await session.ask("machine", {});
      if (state === session.state && tabs.shown === "debug") show(machine, state, spotlight);
    } catch (thrown) {
      session.notify(problemsOf(thrown));
    }
  };
  for (const [id, mode] of Object.entries(STEPS)) onPress(id, () => session.act("step", { mode }));
  onPress("back", () => session.act("back", {}));
  onPress("rewind", () => session.act("rewind", {}));
  makeToggle("stepwise", false, (on) => (session.stepwise = on));
  session.on("state", refresh);
  tabs.changed.listen(refresh);
}
