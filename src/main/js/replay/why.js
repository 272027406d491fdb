// This panel explains a refusal or an error. Its line numbers link to the source, and its values highlight their
// points.

import { byId, html, setChildren } from "../shared/dom.js";
import { tr } from "../shared/messages.js";
import { listReasons } from "../shared/reasons.js";

/** @import { Highlighter } from "./highlighter.js" */
/** @import { Buttons } from "../shared/reasons.js" */
/** @import { Rejection, SetId } from "./recording.js" */
/** @import { Listing } from "./source.js" */

/**
 * @param {Rejection["why"] | undefined} why
 * @param {Highlighter} highlighter
 * @param {Listing} listing
 */
export function showWhy(why, highlighter, listing) {
  let keys = 0;
  /** @type {Buttons<number, SetId>} */
  const buttons = {
    line(line) {
      const { file, number } = listing.placeOf(line);
      const button = html("button", { title: tr("Show line {0} of {1}", number, file) }, String(number));
      button.onclick = () => listing.reveal(line);
      return button;
    },
    value: (text, set, classes) => highlighter.button({ key: `why ${keys++}`, values: [set] }, classes, text),
  };
  byId("explanation").hidden = !why?.rows.length;
  setChildren(byId("why"), why ? listReasons(why, buttons) : []);
  byId("why").scrollTop = byId("why").scrollHeight;
}
