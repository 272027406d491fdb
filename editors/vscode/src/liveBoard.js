// This panel shows the board of the active debug session, and keeps the last position after the session has ended.

import * as vscode from "vscode";
import { BoardModel } from "./boardModel.js";
import { WORDS } from "./wording.js";

/** @import { Part } from "../../../src/main/js/shared/board/picking.js" */

/** @typedef {{ type: "ready" } | { type: "cancel" } | { type: "pick", part: Part }} PanelMessage */

export class LiveBoard {
  /**
   * Each debug session has a model, under the session's id.
   * @type {Map<string, BoardModel>}
   */
  #models = new Map();
  /** @type {BoardModel | undefined} */
  #shown;
  /** @type {vscode.WebviewPanel | undefined} */
  #panel;
  /**
   * VS Code focuses the source whenever the debugger stops, so keys meant for the next move would edit the program.
   * This function returns the focus to the board or the console, whichever played the last move.
   * @type {(() => void) | undefined}
   */
  #giveFocusBack;
  #folder;
  #listeners;

  /** @param {vscode.Uri} folder The folder in which the extension is installed. */
  constructor(folder) {
    this.#folder = folder;
    this.#listeners = vscode.Disposable.from(
      vscode.debug.registerDebugAdapterTrackerFactory("dolduk", {
        createDebugAdapterTracker: (session) => this.#track(session),
      }),
      vscode.debug.onDidChangeActiveStackItem((item) => {
        const model = item && this.#models.get(item.session.id);
        if (!model) return;
        this.#show(model);
        if (!(item instanceof vscode.DebugStackFrame)) return;
        model.lookAt(item.frameId);
        this.#giveFocusBack?.();
      }),
    );
  }

  dispose() {
    this.#listeners.dispose();
    this.#panel?.dispose();
  }

  reveal() {
    if (this.#panel) this.#panel.reveal(undefined, true);
    else this.#open();
  }

  /** @param {{ name: string, evaluateName?: string, points?: number[] }} variable An item of the Variables view. */
  lightVariable({ name, evaluateName, points }) {
    const item = vscode.debug.activeStackItem;
    this.reveal();
    if (points) this.#shown?.light(evaluateName ?? name, points);
    else if (evaluateName) {
      this.#shown?.lightExpression(evaluateName, item instanceof vscode.DebugStackFrame ? item.frameId : undefined);
    }
  }

  /** @type {(session: vscode.DebugSession) => vscode.DebugAdapterTracker} */
  #track(session) {
    const model = new BoardModel(
      (command, args) => session.customRequest(command, args),
      () => model === this.#shown && this.#draw(),
    );
    this.#models.set(session.id, model);
    /**
     * The expressions that are being evaluated are kept by request number.
     * @type {Map<number, { expression: string, frameId?: number }>}
     */
    const asked = new Map();
    const focusConsole = () => vscode.commands.executeCommand("workbench.debug.action.focusRepl");
    const focusBoard = () => this.#panel?.reveal();
    const end = () => {
      this.#giveFocusBack = undefined;
      if (this.#models.get(session.id) === model) this.#models.delete(session.id);
      model.ended();
    };
    return {
      onWillReceiveMessage: ({ command, seq, arguments: args }) => {
        if (command === "evaluate" && ["hover", "repl"].includes(args.context)) asked.set(seq, args);
        if (command === "evaluate" && args.context === "repl") this.#giveFocusBack = focusConsole;
        else if (command === "dolduk/play") this.#giveFocusBack = focusBoard;
        else if (/^(continue|next|step|reverse|setVariable)/.test(command)) this.#giveFocusBack = undefined;
      },
      onDidSendMessage: (message) => {
        const entry = asked.get(message.request_seq);
        asked.delete(message.request_seq);
        if (entry && message.success) model.lightExpression(entry.expression, entry.frameId);
        if (message.event !== "dolduk/board") return;
        // Only a session's first board opens the panel, so that a panel which the user has closed stays closed.
        if (!model.picture) this.reveal();
        this.#shown = model;
        model.stopped(message.body);
      },
      onWillStopSession: end,
      onExit: end,
    };
  }

  /** @param {BoardModel} model */
  #show(model) {
    if (model === this.#shown) return;
    this.#shown = model;
    this.#draw();
  }

  #draw() {
    if (this.#shown?.picture) this.#panel?.webview.postMessage(this.#shown.picture);
  }

  #open() {
    const panel = vscode.window.createWebviewPanel(
      "dolduk.board",
      WORDS.board,
      { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true },
      { enableScripts: true, localResourceRoots: [this.#folder] },
    );
    this.#panel = panel;
    panel.onDidDispose(() => (this.#panel = undefined));
    const { webview } = panel;
    webview.onDidReceiveMessage((/** @type {PanelMessage} */ message) => {
      if (message.type === "ready") this.#draw();
      else if (message.type === "cancel") this.#shown?.cancel();
      else this.#shown?.pick(message.part).catch((error) => vscode.window.showErrorMessage(error.message));
    });
    const address = (/** @type {string} */ file) => webview.asWebviewUri(vscode.Uri.joinPath(this.#folder, file));
    const policy = `default-src 'none'; style-src ${webview.cspSource}; script-src ${webview.cspSource}`;
    webview.html = `<!doctype html>
      <html lang="en">
        <meta charset="utf-8">
        <meta http-equiv="Content-Security-Policy" content="${policy}">
        <link rel="stylesheet" href="${address("panel.css")}">
        <script defer src="${address("panel.js")}"></script>
      </html>`;
  }
}
