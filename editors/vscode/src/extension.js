// The extension starts here. Most of its work is done by `dolduk lsp` and `dolduk dap`.

import { registerDebugger } from "./debugger.js";
import { LanguageServer } from "./languageServer.js";
import { LiveBoard } from "./liveBoard.js";
import * as vscode from "vscode";

/** @type {LanguageServer | undefined} */
let server;

/** @param {vscode.ExtensionContext} context */
export function activate(context) {
  const started = (server = new LanguageServer());
  const board = new LiveBoard(context.extensionUri);
  context.subscriptions.push(
    board,
    ...registerDebugger(),
    vscode.commands.registerCommand("dolduk.showBoard", () => board.reveal()),
    vscode.commands.registerCommand("dolduk.light", ({ variable }) => board.lightVariable(variable)),
    vscode.commands.registerCommand("dolduk.restartServer", () => started.restart()),
    vscode.workspace.onDidChangeConfiguration(
      (event) => event.affectsConfiguration("dolduk.path") && started.restart(),
    ),
    vscode.workspace.onDidGrantWorkspaceTrust(() => started.restart()),
  );
  started.restart();
}

export const deactivate = () => server?.stop();
