// This module opens and saves the user's work: through the list of games, files, the clipboard and links.

import { byId, html, setChildren, setText } from "../shared/dom.js";
import { tr } from "../shared/messages.js";
import { toBase64 } from "./bytes.js";
import { field, onPress, onSubmit } from "./forms.js";
import { Failure, Interpreter, problemsOf } from "./interpreter.js";
import { ORIGINALS } from "./store.js";
import { asWork, gameName, linkedWork, linkTo } from "./work.js";

/** @import { Problem } from "./protocol.js" */
/** @import { Session } from "./session.js" */
/** @import { Store } from "./store.js" */
/** @import { Work } from "./work.js" */

const LARGEST_FILE = 16 << 20;

/** @param {Date} date */
const dateText = (date) =>
  date.toLocaleString(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });

/** @param {string} id */
const dialog = (id) => /** @type {HTMLDialogElement} */ (byId(id));

/**
 * @param {string} name
 * @param {string} text
 */
function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export class Files {
  #session;
  #store;
  #switchTo;
  #listed = "";
  /**
   * Files are decoded in a worker of their own, so that one can be opened while the game's worker is stuck in a loop.
   */
  #decoder = new Interpreter();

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
      byId("unsaved").hidden = store.save(session.work);
      this.list();
    });
    field("picker").onfocus = () => this.list(true);
    field("picker").onchange = () => switchTo(store.open(field("picker").value));
    onPress(
      "forget",
      () =>
        confirm(tr("Delete this copy of {0}, and its game, from this browser?", session.work.name)) &&
        switchTo(store.forget()),
    );
    onPress("save-program", () => download(session.work.name, session.work.source));
    onPress("save-game", () => this.#attempt(() => this.#saveGame()));
    onPress("share", () => this.#share());
    this.#listenForFiles();
    addEventListener("hashchange", () => this.openLink());
  }

  #listenForFiles() {
    onPress("open", () => dialog("opener").showModal());
    field("file").onchange = () => {
      dialog("opener").close();
      this.#openFiles([...(field("file").files ?? [])]);
      field("file").value = "";
    };
    onSubmit("paste-form", () => {
      dialog("opener").close();
      this.#openFiles([new File([field("pasted").value], tr("pasted text"))]);
    });
    addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
    const drop = (/** @type {DragEvent} */ event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      event.stopPropagation();
      dialog("opener").close();
      this.#openFiles([...event.dataTransfer.files]);
    };
    addEventListener("drop", drop, { capture: true });
    document.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text");
      const isTyped = event
        .composedPath()
        .some((node) => node instanceof Element && node.matches("input, textarea, #editor"));
      if (text && !isTyped) this.#openFiles([new File([text], tr("pasted text"))]);
    });
  }

  /** @param {() => Promise<unknown>} action */
  async #attempt(action) {
    try {
      await action();
    } catch (thrown) {
      this.#session.notify(problemsOf(thrown));
    }
  }

  /**
   * Fills the list of games if the open work has changed. `force` fills it anyway, since another tab may have stored
   * more works.
   */
  list(force = false) {
    const { id } = this.#store;
    if (id === this.#listed && !force) return;
    this.#listed = id;
    const originals = [...ORIGINALS].map(([value, { name }]) => html("option", { value }, gameName(name)));
    const own = this.#store
      .own()
      .map(({ id, work, begun }) => html("option", { value: id }, `${work.name}, ${dateText(begun)}`));
    setChildren(byId("picker"), [
      ...(own.length ? [html("optgroup", { label: tr("Your work") }, ...own)] : []),
      html("optgroup", { label: tr("Games") }, ...originals),
    ]);
    field("picker").value = id;
    byId("forget").hidden = ORIGINALS.has(id);
  }

  /**
   * Opens a work under an id of its own, so that the present work stays stored as it is.
   * @param {Work} work
   * @param {Problem[]} [warnings]
   */
  openSeparately(work, warnings) {
    this.#store.add(work);
    return this.#switchTo(work, warnings);
  }

  /** Opens the work that the page's address carries. It returns whether the address had a link, even a damaged one. */
  async openLink() {
    const work = await linkedWork().catch(() => undefined);
    if (work) await this.openSeparately(work);
    if (work === undefined)
      await this.#switchTo(
        this.#session.work,
        Failure.saying(tr("This link is damaged, or was cut short. Your own work is as it was.")).problems,
      );
    return work !== null;
  }

  /**
   * Opens the chosen files. The main program is the .rule file that no other one mentions, and it may use the others.
   * The first file with any other ending is read as a game record.
   * @param {File[]} files
   */
  #openFiles(files) {
    return this.#attempt(async () => {
      const large = files.find((file) => file.size > LARGEST_FILE);
      if (large) throw Failure.saying(tr("{0} is larger than 16 MB, which is the limit here.", large.name));
      const read = await Promise.all(
        files.map(async (file) => {
          const bytes = await file
            .arrayBuffer()
            .catch(() => Promise.reject(Failure.saying(tr("{0} could not be read.", file.name))));
          return { name: file.name, bytes: toBase64(new Uint8Array(bytes)) };
        }),
      );
      const isProgram = (/** @type {{ name: string }} */ { name }) => /\.rule(\.txt)?$/i.test(name);
      const programs = await Promise.all(
        read.filter(isProgram).map(async ({ name, bytes }) => {
          const { text } = await this.#decoder.ask("decode", { name, bytes });
          return { name, source: text };
        }),
      );
      const isUsed = (/** @type {string} */ name) =>
        programs.some((user) => user.name !== name && user.source.includes(`"${name}"`));
      const main = programs.find(({ name }) => !isUsed(name)) ?? programs[0];
      if (main) {
        const others = programs.filter((each) => each !== main).map(({ name, source }) => [name, source]);
        await this.openSeparately(asWork({ ...main, files: Object.fromEntries(others) }));
      }
      const record = read.find((file) => !isProgram(file));
      if (record) await this.#openRecord(record.name, record.bytes);
    });
  }

  /**
   * @param {string} name
   * @param {string} bytes The file's contents, in Base64.
   */
  async #openRecord(name, bytes) {
    const present = this.#session.work;
    const { work, warnings } = await this.#session.ask("read", { work: present, name, bytes });
    await (present.record ? this.openSeparately(asWork(work), warnings) : this.#switchTo(asWork(work), warnings));
  }

  async #saveGame() {
    if (!this.#session.state) return;
    const { ending, text } = await this.#session.ask("save", {});
    download(`${gameName(this.#session.work.name)}.${ending}`, text);
  }

  async #share() {
    const link = await linkTo(this.#session.work);
    field("link").value = link;
    setText("copied", "");
    byId("local").hidden = location.protocol !== "file:";
    dialog("sharer").showModal();
    field("link").select();
    onPress("copy", () => {
      field("link").select();
      navigator.clipboard?.writeText(link).then(
        () => setText("copied", tr("Copied.")),
        () => setText("copied", tr("The browser would not copy it. It is selected, so copy it by hand.")),
      );
    });
  }
}
