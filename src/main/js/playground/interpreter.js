// The interpreter runs in a web worker, so that the page stays responsive and `stop` can end any request at once.

import { tr } from "../shared/messages.js";
import { fromBase64, piped } from "./bytes.js";
import { DATA } from "./protocol.js";

/** @import { Finding, Problem, Requests } from "./protocol.js" */

/** A request is rejected with this error when it fails or is stopped. */
export class Failure extends Error {
  /** @param {Problem[]} problems The list is empty if the request was stopped. */
  constructor(problems) {
    super(problems[0]?.message);
    this.problems = problems;
  }

  /** @param {string} message */
  static saying(message, hint = "") {
    return new Failure([{ severity: "error", message, hint }]);
  }
}

/**
 * Returns the problems of a failed request. Any other error is a bug in the page, and is thrown again.
 * @param {unknown} thrown
 */
export function problemsOf(thrown) {
  if (thrown instanceof Failure) return thrown.problems;
  throw thrown;
}

const unsupported = () =>
  Failure.saying(
    tr(
      "This browser cannot run the playground, which needs WebAssembly with garbage collection. Try a recent Chrome, Edge or Firefox.",
    ),
  );

/** @type {{ wasm: Uint8Array, script: string }} */
let parts;

/** Unpacks the interpreter, and says whether this browser can run it. */
export async function prepareInterpreter() {
  try {
    const wasm = await piped(fromBase64(DATA.interpreter), new DecompressionStream("gzip"));
    parts = { wasm, script: URL.createObjectURL(new Blob([DATA.worker], { type: "text/javascript" })) };
    return WebAssembly.validate(wasm);
  } catch {
    return false;
  }
}

export class Interpreter {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {{ resolve: (reply: any) => void, reject: (why: Failure) => void, progress?: (known: Finding) => void }[]} */
  #waiting = [];
  #busySince = 0;
  /** This count goes up whenever the worker is ended, which also loses the game that was open in it. */
  generation = 0;

  /** Returns how many milliseconds the worker has spent on its current request, or 0 if it is idle. */
  get busyFor() {
    return this.#waiting.length ? performance.now() - this.#busySince : 0;
  }

  /**
   * Sends a request to the worker. Requests are answered in order, and one that fails is rejected with a {@link
   * Failure}.
   * @template {keyof Requests} A
   * @param {A} ask
   * @param {Requests[A][0]} fields
   * @param {(known: Finding) => void} [progress]
   * @returns {Promise<Requests[A][1]>}
   */
  ask(ask, fields, progress) {
    return new Promise((resolve, reject) => {
      this.#worker ??= this.#start();
      if (!this.#waiting.length) this.#busySince = performance.now();
      this.#waiting.push({ resolve, reject, progress });
      this.#worker.postMessage(JSON.stringify({ ask, language: document.documentElement.lang, ...fields }));
    });
  }

  /** Cancels the current request and all that wait behind it. */
  stop() {
    if (this.#waiting.length) this.#end(new Failure([]));
  }

  #start() {
    const worker = new Worker(parts.script);
    worker.postMessage({ wasm: parts.wasm, library: JSON.stringify(DATA.library), resources: DATA.resources });
    worker.onerror = () => this.#end(unsupported());
    worker.onmessage = ({ data }) => {
      if (data.progress) this.#waiting[0].progress?.(JSON.parse(data.progress));
      else if (data.reply) this.#settle(JSON.parse(data.reply));
      else if (data.unsupported) this.#end(unsupported());
      else if (data.tooDeep)
        this.#end(
          Failure.saying(
            tr("this goes deeper than the browser's stack allows"),
            tr("look for a deep recursion or a very long expression"),
          ),
        );
      else this.#end(Failure.saying(tr("The interpreter failed, and will start again: {0}", data.crash)));
    };
    return worker;
  }

  /** @param {{ errors?: Problem[] }} reply */
  #settle(reply) {
    const request = this.#waiting.shift();
    this.#busySince = performance.now();
    if (reply.errors) request?.reject(new Failure(reply.errors));
    else request?.resolve(reply);
  }

  /** @param {Failure} failure */
  #end(failure) {
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    this.#worker = null;
    this.generation++;
    for (const request of this.#waiting.splice(0)) request.reject(failure);
  }
}
