// The saver exports the user's program and game, as a file or a link.

import { byId, html, setText } from "../shared/dom.js";
import { tr } from "../shared/messages.js";
import { dialog, field, onPress } from "./forms.js";
import { gameName, linkTo } from "./work.js";

/** @import { Session } from "./session.js" */

/**
 * @param {string} name
 * @param {string} text
 */
function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Session} session */
async function saveGame(session) {
  const { state, work, problems } = session;
  if (!state) {
    const message = tr("The game can be saved once the program runs. Until then, Share keeps it in a link.");
    const others = problems.filter((problem) => problem.message !== message);
    return session.notify([{ severity: "warning", message, hint: "" }, ...others]);
  }
  const loss = tr(
    "The saved file will have the main line of play, the players and the result, but not any comments, variations or other games of {0}. Save it?",
    work.origin,
  );
  if (work.origin && !confirm(loss)) return;
  const { ending, text } = await session.ask("save", { resigned: work.resigned, info: work.info });
  download(`${gameName(work.name)}.${ending}`, text);
}

/** @param {Session} session */
async function share({ work }) {
  const link = await linkTo(work);
  field("link").value = link;
  setText("copied", "");
  byId("local").hidden = location.protocol !== "file:";
  dialog("sharer").showModal();
  field("link").select();
  onPress("copy", () => {
    field("link").select();
    navigator.clipboard?.writeText(link).then(
      () => setText("copied", tr("Copied.")),
      () => setText("copied", tr("The browser would not copy it. It is selected, so copy it by hand.")),
    );
  });
}

/** @param {Session} session */
export function makeSaver(session) {
  onPress("save-program", () => download(session.work.name, session.work.source));
  onPress("save-game", () => session.attempt(() => saveGame(session)));
  onPress("share", () => share(session));
}
