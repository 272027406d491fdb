// The opener takes programs, records and links, from files, the clipboard and the page's address.
// A "work" is a rule program together with a game that is played under it.

import { tr } from "../shared/messages.js";
import { toBase64 } from "./bytes.js";
import { dialog, field, isTyping, onPress, onSubmit } from "./forms.js";
import { Failure, Interpreter } from "./interpreter.js";
import { asGame, asWork, hasBegun, isLink, linkedWork, TWO_PEOPLE } from "./work.js";

/** @import { Library } from "./library.js" */
/** @import { Session } from "./session.js" */

/** @typedef {{ name: string, bytes: string }} Upload A file, with its contents in Base64. */

const LARGEST_FILE = 16 << 20;

const damagedLink = () => Failure.saying(tr("This link is damaged, or was cut short. Your own work is as it was."));

/**
 * @param {File} file
 * @returns {Promise<Upload>}
 */
async function upload(file) {
  if (file.size > LARGEST_FILE)
    throw Failure.saying(tr("{0} is larger than 16 MB, which is the limit here.", file.name));
  const bytes = await file
    .arrayBuffer()
    .catch(() => Promise.reject(Failure.saying(tr("{0} could not be read.", file.name))));
  return { name: file.name, bytes: toBase64(new Uint8Array(bytes)) };
}

export class Opener {
  #session;
  #library;
  /**
   * Files are decoded in a worker of their own, so that one can be opened while the game's worker is stuck in a loop.
   */
  #decoder = new Interpreter();

  /**
   * @param {Session} session
   * @param {Library} library
   */
  constructor(session, library) {
    this.#session = session;
    this.#library = library;
    /** @param {() => Promise<void>} opening */
    const open = (opening) => {
      dialog("opener").close();
      session.attempt(opening);
    };
    onPress("open", () => dialog("opener").showModal());
    field("file").onchange = () => {
      open(() => this.#openFiles([...(field("file").files ?? [])]));
      field("file").value = "";
    };
    onSubmit("paste-form", () => open(() => this.#openText(field("pasted").value)));
    document.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text");
      if (text && !isTyping(event)) open(() => this.#openText(text));
    });
    addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
    const drop = (/** @type {DragEvent} */ event) => {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (!files.length) return;
      event.preventDefault();
      event.stopPropagation();
      open(() => this.#openFiles(files));
    };
    addEventListener("drop", drop, { capture: true });
    addEventListener("hashchange", () => isLink(location.hash) && this.openAddress());
  }

  /**
   * Opens the work that the page's address carries, and removes it from the address. If the address carries none, the
   * current work is reopened.
   */
  async openAddress() {
    const link = location.hash;
    if (!isLink(link)) return this.#library.reopen();
    history.replaceState(null, "", location.href.split("#")[0]);
    const work = await linkedWork(link).catch(() => null);
    return work ? this.#library.add(work) : this.#library.reopen(damagedLink().problems);
  }

  /** @param {string} text */
  async #openText(text) {
    if (!isLink(text)) return this.#openOther(await upload(new File([text], tr("pasted text"))), "pasted.rule");
    return this.#library.add(await linkedWork(text).catch(() => Promise.reject(damagedLink())));
  }

  /**
   * Opens the chosen files. The main program is the .rule file that no other .rule file mentions, and it may use the
   * others. The first file that is not a .rule file is then opened too.
   * @param {File[]} files
   */
  async #openFiles(files) {
    const uploads = await Promise.all(files.map(upload));
    const isProgram = (/** @type {Upload} */ { name }) => /\.rule(\.txt)?$/i.test(name);
    const programs = await Promise.all(
      uploads.filter(isProgram).map(async (file) => ({ name: file.name, source: await this.#decode(file) })),
    );
    const isUsed = (/** @type {string} */ name) =>
      programs.some((user) => user.name !== name && user.source.includes(`"${name}"`));
    const main = programs.find(({ name }) => !isUsed(name)) ?? programs[0];
    if (main) {
      const others = programs.filter((each) => each !== main).map(({ name, source }) => [name, source]);
      await this.#library.add(asWork({ ...main, files: Object.fromEntries(others) }));
    }
    const other = uploads.find((file) => !isProgram(file));
    if (other) await this.#openOther(other, other.name.replace(/(\.\w+)?$/, ".rule"));
  }

  /** @param {Upload} file */
  async #decode(file) {
    return (await this.#decoder.ask("decode", file)).text;
  }

  /**
   * Opens a file as a record. If the file is not a record but looks like a program, it is opened as a program.
   * @param {Upload} file
   * @param {string} name The name that it gets as a program.
   */
  async #openOther(file, name) {
    try {
      await this.#openRecord(file);
    } catch (notRecord) {
      const source = await this.#decode(file).catch(() => "");
      if (!(await this.#decoder.ask("recognise", { text: source })).isProgram) throw notRecord;
      await this.#library.add(asWork({ name, source }));
    }
  }

  /**
   * A person controls each side of an opened record, so that the computer does not add moves to it.
   * @param {Upload} file
   */
  async #openRecord(file) {
    const session = this.#session;
    const { work, annotated, warnings } = await session.ask("read", { work: session.work, ...file });
    const game = asGame({ ...work, origin: annotated ? file.name : "" });
    if (hasBegun(session.work)) return this.#library.add(asWork({ ...work, ...game }), warnings);
    session.keep({ players: TWO_PEOPLE });
    return session.replaceGame(game, warnings);
  }
}
