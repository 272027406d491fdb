// English or Korean: as the browser is, until the reader chooses the other. Every page shares that choice.

import { byId } from "./dom.js";
import { inPageLanguage, markupTranslator } from "./messages.js";
import { withStorage } from "./storage.js";

const KEY = "dolduk.lang";
const OTHER = { en: { lang: "ko", textContent: "한국어" }, ko: { lang: "en", textContent: "English" } };

/**
 * Sets the page's language, and makes the button with this id switch it.
 * @param {string} id
 * @param {() => void} onSwitch Called when the reader has switched it.
 */
export function makeLanguageSwitch(id, onSwitch) {
  const usual = /^ko\b/i.test(navigator.language) ? "ko" : "en";
  const translateMarkup = markupTranslator();
  /** @param {string} language */
  const apply = (language) => {
    document.documentElement.lang = language;
    translateMarkup();
    Object.assign(byId(id), inPageLanguage(OTHER));
  };
  byId(id).onclick = () => {
    const chosen = inPageLanguage(OTHER).lang;
    withStorage((storage) => (chosen === usual ? storage.removeItem(KEY) : storage.setItem(KEY, chosen)));
    apply(chosen);
    onSwitch();
  };
  apply(withStorage((storage) => storage.getItem(KEY)) ?? usual);
}

/**
 * Reads the page's data. What `dolduk.app.web.page.Bilingual` wrote as `{ en, ko }` is from then on always in the page's language.
 * @param {string} json
 */
export function parseBilingual(json) {
  /** @param {Record<string, any>} holder */
  const follow = (holder) => {
    for (const [key, value] of Object.entries(holder)) {
      if (typeof value !== "object" || value === null) continue;
      // A program may name a mark ko, but a mark's value is a number.
      const isBilingual = "ko" in value && typeof value.ko !== "number";
      if (isBilingual) Object.defineProperty(holder, key, { get: () => inPageLanguage(value) });
      else follow(value);
    }
  };
  const data = JSON.parse(json);
  follow(data);
  return data;
}
