// The library is the list of games and of the user's own works. It stores the open work, and starts, renames and
// deletes works.
// A "work" is a rule program together with a game that is played under it.

import { byId, html, setChildren } from "../shared/dom.js";
import { grouped, tr, trn } from "../shared/messages.js";
import { dialog, field, onPress, onSubmit } from "./forms.js";
import { makeGallery, titleOf } from "./gallery.js";
import { DATA } from "./protocol.js";
import { ORIGINALS } from "./store.js";
import { asWork, gameName, movesOf } from "./work.js";

/** @import { Problem } from "./protocol.js" */
/** @import { Session } from "./session.js" */
/** @import { Store } from "./store.js" */
/** @import { Game, Work } from "./work.js" */

/** @param {Date} date */
const dateText = (date) =>
  date.toLocaleString(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });

/** @param {Game} game */
export function lengthText(game) {
  const { length } = movesOf(game);
  return trn(length, "{0} move", "{0} moves", grouped(length));
}

/**
 * Labels each work with its name, its game and its date. Works that have the same name are numbered from the oldest.
 * @param {ReturnType<Store["own"]>} works
 */
const ownOptions = (works) =>
  works.map(({ id, work, begun }, at) => {
    const number = works.slice(at).filter((each) => each.work.name === work.name).length;
    const name = gameName(work.name) + (number > 1 ? ` (${number})` : "");
    return html(
      "option",
      { value: id },
      [name, work.origin, lengthText(work), dateText(begun)].filter(Boolean).join(" · "),
    );
  });

export class Library {
  #session;
  #store;
  #switchTo;
  #listed = "";

  /**
   * @param {Session} session
   * @param {Store} store
   * @param {(work: Work, warnings?: Problem[]) => Promise<void>} switchTo It makes the page show another work.
   */
  constructor(session, store, switchTo) {
    this.#session = session;
    this.#store = store;
    this.#switchTo = switchTo;
    session.on("work", () => {
      store.save(session.work);
      byId("unsaved").hidden = !store.hasUnsaved;
      const listed = [store.id, session.work.name, session.work.origin, movesOf(session.work).length].join();
      // Refilling the drop-down list would close it, so the list is not refilled while the user has it open.
      if (listed !== this.#listed && !(field("picker").matches(":focus") && field("picker").value === store.id))
        this.list();
      this.#listed = listed;
      byId("forget").hidden = ORIGINALS.has(store.id);
    });
    // Another tab may have stored more works.
    field("picker").onfocus = () => this.list();
    field("picker").onchange = () => switchTo(store.open(field("picker").value));
    makeGallery((game) => switchTo(store.open(`game.${game}`)));
    onPress("new-program", () => this.add(asWork({ name: "my-game.rule", source: DATA.starter })));
    onPress("forget", () => {
      if (confirm(tr("Delete this copy of {0}, and its game, from this browser?", session.work.name)))
        switchTo(store.forget());
    });
    onPress("rename", () => {
      field("new-name").value = gameName(session.work.name);
      dialog("renamer").showModal();
      field("new-name").select();
    });
    onSubmit("rename-form", () => {
      dialog("renamer").close();
      switchTo({ ...session.work, name: `${gameName(field("new-name").value.trim())}.rule` });
    });
  }

  list() {
    const shipped = (/** @type {boolean} */ takesMoves) =>
      DATA.gallery
        .filter((exhibit) => exhibit.takesMoves === takesMoves)
        .map((exhibit) => html("option", { value: `game.${exhibit.game}` }, titleOf(exhibit)));
    const pages = [...ORIGINALS]
      .filter(([id]) => id.startsWith("page."))
      .map(([value, { name }]) => html("option", { value }, gameName(name)));
    /** @type {(label: string, options: HTMLElement[]) => HTMLElement[]} */
    const group = (label, options) => (options.length ? [html("optgroup", { label }, ...options)] : []);
    setChildren(byId("picker"), [
      ...group(tr("Your work"), ownOptions(this.#store.own())),
      ...pages,
      ...group(tr("Games"), shipped(true)),
      ...group(tr("Not games: these judge a position"), shipped(false)),
    ]);
    field("picker").value = this.#store.id;
  }

  /**
   * Opens a work under a new id, so that the work that was open is not overwritten.
   * @param {Work} work
   * @param {Problem[]} [warnings]
   */
  add(work, warnings) {
    this.#store.add(work);
    return this.#switchTo(work, warnings);
  }

  /**
   * Loads the open work again.
   * @param {Problem[]} [warnings]
   */
  reopen(warnings) {
    return this.#switchTo(this.#session.work, warnings);
  }
}
