// This module starts and stops `dolduk lsp`.

import * as vscode from "vscode";
import { CloseAction, LanguageClient, RevealOutputChannelOn } from "vscode-languageclient/node";
import { commandFor } from "./command.js";
import { WORDS } from "./wording.js";

/** @import { ErrorHandler } from "vscode-languageclient/node" */

/**
 * This client stays silent and does not retry if the server never starts. The library's default client would retry,
 * showing three errors each time.
 */
class QuietClient extends LanguageClient {
  hasStarted = false;

  /** @type {LanguageClient["error"]} */
  error(message, data, notify) {
    super.error(message, data, this.hasStarted && notify);
  }

  /** @returns {ErrorHandler} */
  createDefaultErrorHandler() {
    const usual = super.createDefaultErrorHandler();
    return {
      error: (...what) => usual.error(...what),
      closed: () => (this.hasStarted ? usual.closed() : { action: CloseAction.DoNotRestart, handled: true }),
    };
  }
}

export class LanguageServer {
  /** @type {QuietClient | undefined} */
  #client;
  /**
   * Each start or stop waits for this promise, so that only one happens at a time. Otherwise the quick series of
   * restarts that typing a setting causes would leave servers running.
   */
  #latest = Promise.resolve();
  #output = vscode.window.createOutputChannel("Dolduk", { log: true });

  restart() {
    return (this.#latest = this.stop().then(() => this.#start()));
  }

  stop() {
    return (this.#latest = this.#latest.then(async () => {
      const client = this.#client;
      this.#client = undefined;
      if (client?.isRunning()) await client.dispose().catch((error) => this.#output.error(error));
    }));
  }

  async #start() {
    const server = commandFor("lsp");
    if (!server) return;
    const client = (this.#client = new QuietClient("dolduk", "Dolduk", server, {
      documentSelector: ["file", "untitled"].map((scheme) => ({ scheme, language: "dolduk" })),
      outputChannel: this.#output,
      revealOutputChannelOn: RevealOutputChannelOn.Never,
      initializationFailedHandler: () => false,
    }));
    try {
      await client.start();
      client.hasStarted = true;
    } catch {
      const message = WORDS.didNotStart([server.command, ...server.args].join(" "));
      vscode.window.showErrorMessage(message, WORDS.showOutput).then((chosen) => chosen && this.#output.show());
    }
  }
}
