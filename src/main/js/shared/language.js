// A page is in the browser's language, English or Korean, until the user chooses the other. All pages share the choice.

import { byId } from "./dom.js";
import { inPageLanguage, markupTranslator } from "./messages.js";
import { withStorage } from "./storage.js";

const KEY = "dolduk.lang";
const OTHER = { en: { lang: "ko", textContent: "한국어" }, ko: { lang: "en", textContent: "English" } };

/**
 * Sets the page's language, and makes the button with this id switch it.
 * @param {string} id
 * @param {() => void} onSwitch It is called after the user has switched the language, to redraw what scripts wrote.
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
 * Parses the page's data. Each `{ en, ko }` pair that `dolduk.app.web.page.Bilingual` wrote becomes a getter, which
 * returns the value in the page's current language.
 * @param {string} json
 */
export function parseBilingual(json) {
  /** @param {Record<string, any>} holder */
  const follow = (holder) => {
    for (const [key, value] of Object.entries(holder)) {
      if (typeof value !== "object" || value === null) continue;
      // A scene's `marks` object may also have the key "ko". Its values are numbers, which tells it apart from a
      // bilingual pair.
      const isBilingual = "ko" in value && typeof value.ko !== "number";
      if (isBilingual) Object.defineProperty(holder, key, { get: () => inPageLanguage(value) });
      else follow(value);
    }
  };
  const data = JSON.parse(json);
  follow(data);
  return data;
}
