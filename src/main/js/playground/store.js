// The store keeps each work in the browser's storage, under an id of its own, so that opening one never replaces
// another.

import { withStorage } from "../shared/storage.js";
import { DATA } from "./protocol.js";
import { asWork } from "./work.js";

/** @import { Work } from "./work.js" */

const PREFIX = "dolduk.work.";

/** @param {string} text */
const digest = (text) => [...text].reduce((sum, letter) => (Math.imul(sum, 31) + letter.charCodeAt(0)) >>> 0, 0);
const newId = () => `own.${Date.now()}.${Math.random().toString(36).slice(2, 6)}`;
const stored = (/** @type {string} */ id) => withStorage((storage) => storage.getItem(PREFIX + id));

/**
 * This is the id of the work that the page opens first. A page written for one program has an id of its own, so that it
 * does not resume another page's work.
 */
const HOME = DATA.opening ? `page.${digest(JSON.stringify(DATA.opening))}` : "game.go";
const LAST = `dolduk.last.${HOME}`;

/** These works come with the page. Editing the program of one makes a copy under a new id. */
export const ORIGINALS = new Map([
  ...(DATA.opening ? [/** @type {const} */ ([HOME, asWork(DATA.opening)])] : []),
  ...DATA.games.map((game) => {
    const work = asWork({ name: `${game}.rule`, board: game === "go" ? "9" : "" });
    return /** @type {const} */ ([`game.${game}`, work]);
  }),
]);

export class Store {
  id = HOME;
  /**
   * This is the text that this tab last read or wrote under the id. Any other text there was written by another tab.
   * @type {string | null}
   */
  #seen = null;
  /**
   * The works that the storage refused are kept here by id, until the page closes.
   * @type {Map<string, string>}
   */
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

  /** Opens the work that this tab had open last. A new tab gets the work that any tab had open last. */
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
   * Switches to a new id for a work that comes from a file or a link, or to the id of an identical stored work.
   * @param {Work} work
   */
  add(work) {
    const same = this.own().find((each) => JSON.stringify(each.work) === JSON.stringify(work));
    this.id = same?.id ?? newId();
    this.#seen = this.#text(this.id);
  }

  /**
   * Stores the work, and returns whether the browser accepted it. If another tab has changed the stored work meanwhile,
   * this tab saves a copy under a new id.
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

  /** Deletes the present work, and returns the one to show in its place. */
  forget() {
    this.#unsaved.delete(this.id);
    withStorage((storage) => storage.removeItem(PREFIX + this.id));
    return this.open(HOME);
  }

  /** Lists the user's own works, the newest first. */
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
