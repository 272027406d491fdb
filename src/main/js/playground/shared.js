// What the playground takes from the replay page.

export { Board } from "../../resources/dolduk/page/board.js";
export { byId, enable, html, isPressed, makeToggle, setChildren, setText } from "../../resources/dolduk/page/dom.js";
export { makeLanguageSwitch } from "../../resources/dolduk/page/language.js";
export * as picking from "../../resources/dolduk/page/picking.js";
export { listReasons } from "../../resources/dolduk/page/reasons.js";
export { changes, COLOURS } from "../../resources/dolduk/page/scene.js";
export { makeThemeToggle, withStorage } from "../../resources/dolduk/page/theme.js";
export { fillInWords } from "../../resources/dolduk/page/words.js";

/** @import { Place } from "./protocol.js" */

/** @typedef {import("../../resources/dolduk/page/layout.js").Shape} Shape */
/** @typedef {import("../../resources/dolduk/page/picking.js").Parts} Parts */
/** @typedef {import("../../resources/dolduk/page/reasons.js").Reasons<Place, number[]>} Reasons */
/** @typedef {import("../../resources/dolduk/page/scene.js").Colour} Colour */
/** @typedef {import("../../resources/dolduk/page/scene.js").Move} Move */
/** @typedef {import("../../resources/dolduk/page/scene.js").Scene} Scene */
