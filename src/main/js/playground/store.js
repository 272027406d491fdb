// Keeps each work in the browser's storage, under an id of its own, so that opening one never replaces another.

import { withStorage } from "../shared/storage.js";
import { DATA } from "./protocol.js";
import { asWork } from "./work.js";

/** @import { Work } from "./work.js" */

const PREFIX = "dolduk.work.";

/** @param {string} text */
const digest = (text) => [...text].reduce((sum, letter) => (Math.imul(sum, 31) + letter.charCodeAt(0)) >>> 0, 0);
const newId = () => `own.${Date.now()}.${Math.random().toString(36).slice(2, 6)}`;
const stored = (/** @type {string} */ id) => withStorage((storage) => storage.getItem(PREFIX + id));

/** A page with a program of its own remembers its place apart from other pages. */
const HOME = DATA.opening ? `page.${digest(JSON.stringify(DATA.opening))}` : "game.go";
const LAST = `dolduk.last.${HOME}`;

/** The works that come with the page. Editing one makes a copy. */
export const ORIGINALS = new Map([
  ...(DATA.opening ? [/** @type {const} */ ([HOME, asWork(DATA.opening)])] : []),
  ...DATA.games.map((game) => {
    const work = asWork({ name: `${game}.rule`, board: game === "go" ? "9" : "" });
    return /** @type {const} */ ([`game.${game}`, work]);
  }),
]);

export class Store {
  id = HOME;
  /** What this tab last read or wrote under the id. @type {string | null} */
  #seen = null;
  /** What the storage would not take. @type {Map<string, string>} */
  #unsaved = new Map();

  /** @param {string} id */
  #text(id) {
    return this.#unsaved.get(id) ?? stored(id);
  }

  /** @param {string} id */
  #read(id) {
    try {
      const work = asWork(JSON.parse(this.#text(id) ?? ""));
      return { ...work, source: ORIGINALS.get(id)?.source ?? work.source };
    } catch {
      return ORIGINALS.get(id);
    }
  }

  /** The work that this tab, or else any, had open last. */
  resume() {
    const last = withStorage(() => sessionStorage.getItem(LAST) ?? localStorage.getItem(LAST));
    return this.open(last && this.#read(last) ? last : HOME);
  }

  /**
   * @param {string} id
   * @returns {Work}
   */
  open(id) {
    const work = this.#read(id);
    if (!work) return this.open(HOME);
    this.id = id;
    this.#seen = this.#text(id);
    return work;
  }

  /**
   * Makes room for a work from outside, unless the very same is already kept.
   * @param {Work} work
   */
  add(work) {
    const same = this.own().find((each) => JSON.stringify(each.work) === JSON.stringify(work));
    this.id = same?.id ?? newId();
    this.#seen = this.#text(this.id);
  }

  /**
   * Says whether it will outlast the page. If another tab has changed the work meanwhile, this one goes on in a copy.
   * @param {Work} work
   */
  save(work) {
    const original = ORIGINALS.get(this.id);
    const text = JSON.stringify(work);
    const isEdited = original && original.source !== work.source;
    if (isEdited || (this.#text(this.id) !== this.#seen && text !== this.#seen)) this.id = newId();
    else if (text === this.#seen) return this.#rememberPlace();
    this.#seen = text;
    this.#unsaved.set(this.id, text);
    withStorage((storage) => {
      storage.setItem(PREFIX + this.id, text);
      this.#unsaved.delete(this.id);
    });
    return this.#rememberPlace();
  }

  #rememberPlace() {
    withStorage(() => [localStorage, sessionStorage].forEach((storage) => storage.setItem(LAST, this.id)));
    return !this.#unsaved.has(this.id);
  }

  /** Deletes the present work, and gives the one to show in its place. */
  forget() {
    this.#unsaved.delete(this.id);
    withStorage((storage) => storage.removeItem(PREFIX + this.id));
    return this.open(HOME);
  }

  /** The user's own works, the newest first. */
  own() {
    const keys = withStorage((storage) => Object.keys(storage).filter((key) => key.startsWith(`${PREFIX}own.`))) ?? [];
    const ids = new Set([...keys.map((key) => key.slice(PREFIX.length)), ...this.#unsaved.keys()]);
    return [...ids]
      .filter((id) => !ORIGINALS.has(id))
      .sort()
      .reverse()
      .flatMap((id) => {
        const work = this.#read(id);
        return work ? [{ id, work, begun: new Date(Number(id.split(".")[1])) }] : [];
      });
  }
}
