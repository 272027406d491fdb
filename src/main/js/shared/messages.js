// This module translates messages as `dolduk.diagnostic.text.Messages` does in Java. The English must be a literal, and
// its Korean belongs in the section "Scripts" of ko.json, which `WebPage` puts in each page. {0} to {9} stand for the
// arguments.

/** @import { Colour } from "./board/scene.js" */

/** @type {Map<string, string>} */
const KOREAN = new Map(Object.entries(JSON.parse(document.getElementById("korean")?.textContent ?? "{}")));
/**
 * The longest phrase comes first, since a shorter one may be part of it.
 * @type {[english: string, korean: string][]}
 */
const PHRASES = Object.entries(JSON.parse(document.getElementById("phrases")?.textContent ?? "{}"));
PHRASES.sort(([a], [b]) => b.length - a.length);

/**
 * Returns the one of the two values that is in the page's current language.
 * @template T
 * @param {{ en: T, ko: T }} both
 */
export const inPageLanguage = ({ en, ko }) => (document.documentElement.lang === "ko" ? ko : en);

/**
 * @param {string} key
 * @param {string} english
 * @param {(string | number)[]} values
 */
function format(key, english, values) {
  const pattern = inPageLanguage({ en: english, ko: KOREAN.get(key) ?? english });
  return pattern.replace(/\{(\d)\}/g, (placeholder, index) => String(values[index] ?? placeholder));
}

/** @type {(english: string, ...values: (string | number)[]) => string} */
export const tr = (english, ...values) => format(english, english, values);

/**
 * Translates English that has several meanings. The context says which one is meant, and is never shown.
 * @type {(context: string, english: string, ...values: (string | number)[]) => string}
 */
export const trc = (context, english, ...values) => format(`${context}|${english}`, english, values);

/**
 * Translates English that has a singular and a plural form. The count chooses the form, and is not an argument.
 * @type {(count: number, one: string, many: string, ...values: (string | number)[]) => string}
 */
export const trn = (count, one, many, ...values) => format(one, count === 1 ? one : many, values);

/**
 * Writes a number with its digits in groups of three, as in 12,675.
 * @param {number} number
 */
export const grouped = (number) => number.toLocaleString(inPageLanguage({ en: "en", ko: "ko" }));

/**
 * Translates each phrase in the text that comes from a shipped program, such as a reason for refusing a move. Other
 * text is unchanged.
 * @param {string} text
 */
export const withPhrases = (text) =>
  inPageLanguage({ en: [], ko: PHRASES }).reduce((all, [english, korean]) => all.replace(english, () => korean), text);

/** @type {Partial<Record<Colour, [english: string, korean: string]>>} */
let sideNames = {};

/**
 * Sets what `colourName` and `playerName` call the sides. A side with no name is called black or white.
 * @param {typeof sideNames} names
 */
export function nameSides(names) {
  sideNames = names;
}

/** @param {Colour} colour */
export function colourName(colour) {
  const [en, ko] = sideNames[colour] ?? [];
  return inPageLanguage({ en, ko }) ?? (colour === "black" ? tr("black") : tr("white"));
}

/**
 * Returns the side's name as it starts a sentence.
 * @param {Colour} colour
 */
export function playerName(colour) {
  if (sideNames[colour]) return colourName(colour).replace(/^./u, (first) => first.toUpperCase());
  return colour === "black" ? tr("Black") : tr("White");
}

/**
 * Collects the English of the page's markup, and returns a function that shows it in the current language. It must be
 * called before a script adds any text to the page, so that a user's text is never taken for a message.
 *
 * Each text node, `title` and `aria-label` is a message. An element's `data-context` is the context of its messages.
 */
export function markupTranslator() {
  /** @type {{ node: Node, key: string, english: string }[]} */
  const messages = [];
  for (const element of document.body.querySelectorAll(":not(script, noscript)")) {
    const context = element.getAttribute("data-context");
    const texts = [...element.childNodes].filter((node) => node instanceof Text);
    const attributes = ["title", "aria-label"].flatMap((name) => element.getAttributeNode(name) ?? []);
    for (const node of [...texts, ...attributes]) {
      const english = node.nodeValue ?? "";
      const key = context ? `${context}|${english}` : english;
      if (KOREAN.has(key)) messages.push({ node, key, english });
    }
  }
  return () => messages.forEach(({ node, key, english }) => (node.nodeValue = format(key, english, [])));
}
