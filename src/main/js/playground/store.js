// The store keeps each work in the browser's storage, under an id of its own, so that opening one never replaces
// another.
// A "work" is a rule program together with a game that is played under it.

import { withStorage } from "../shared/storage.js";
import { DATA } from "./protocol.js";
import { asWork, isShipped, presetOf } from "./work.js";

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
const HOME = DATA.opening ? `page.${digest(JSON.stringify(DATA.opening))}` : `game.${DATA.gallery[0].game}`;
const LAST = `dolduk.last.${HOME}`;

/**
 * Returns the work that is embedded in the page. If its program is a shipped game and no komi was given, the work gets
 * that game's usual komi.
 * @param {Work} opening
 */
const openingWork = (opening) =>
  asWork({
    ...opening,
    komi: opening.komi ?? (isShipped(opening) ? presetOf(opening).komi : null),
    wantsOpponent: true,
  });

/**
 * These works come with the page. If the user edits or renames such a work's program, the store makes a copy under a
 * new id.
 */
export const ORIGINALS = new Map([
  ...(DATA.opening ? [/** @type {const} */ ([HOME, openingWork(DATA.opening)])] : []),
  ...DATA.gallery.map(({ game, preset }) => {
    const work = asWork({ ...preset, name: `${game}.rule`, wantsOpponent: true });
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
   * Chooses the id for a work that comes from a file or a link. If an identical work is stored, its id is reused;
   * otherwise the id is new.
   * @param {Work} work
   */
  add(work) {
    const text = (/** @type {Work} */ each) => JSON.stringify({ ...each, declared: "" });
    const same = this.own().find((each) => text(each.work) === text(work));
    this.id = same?.id ?? newId();
    this.#seen = this.#text(this.id);
  }

  /**
   * Stores the work, and any that the storage refused before. If another tab has changed the stored work meanwhile,
   * this tab saves a copy under a new id.
   * @param {Work} work
   */
  save(work) {
    const original = ORIGINALS.get(this.id);
    const text = JSON.stringify(work);
    const isEdited = original && (original.source !== work.source || original.name !== work.name);
    if (isEdited || (text !== this.#seen && this.#text(this.id) !== this.#seen)) this.id = newId();
    if (text !== this.#seen) this.#unsaved.set(this.id, text);
    this.#seen = text;
    for (const [id, unsaved] of this.#unsaved) {
      withStorage((storage) => {
        storage.setItem(PREFIX + id, unsaved);
        this.#unsaved.delete(id);
      });
    }
    withStorage(() => [localStorage, sessionStorage].forEach((storage) => storage.setItem(LAST, this.id)));
  }

  /** Tells whether any work would be lost if the page closed now. */
  get hasUnsaved() {
    return this.#unsaved.size > 0;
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
