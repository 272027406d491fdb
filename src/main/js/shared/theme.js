// A page follows the system's light or dark theme until the user chooses the other. All pages share the choice.

import { makeToggle } from "./dom.js";
import { withStorage } from "./storage.js";

const KEY = "dolduk.theme";

/**
 * Sets the theme, and makes the button with this id switch it.
 * @param {string} id
 */
export function makeThemeToggle(id) {
  const system = matchMedia("(prefers-color-scheme: dark)");
  /** @param {boolean} dark */
  const apply = (dark) => document.documentElement.classList.toggle("dark", dark);
  /** @param {boolean} dark */
  const remember = (dark) =>
    withStorage((storage) =>
      dark === system.matches ? storage.removeItem(KEY) : storage.setItem(KEY, dark ? "dark" : "light"),
    );
  const follow = () => {
    const chosen = withStorage((storage) => storage.getItem(KEY));
    makeToggle(id, chosen ? chosen === "dark" : system.matches, apply, remember);
  };
  system.onchange = follow;
  follow();
}
