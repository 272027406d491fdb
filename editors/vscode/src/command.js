// This module finds the `dolduk` that the settings name, and tells the user if it is missing.

import * as vscode from "vscode";
import { locate } from "./locate.js";
import { WORDS } from "./wording.js";

/**
 * Returns the command line that starts a server. If Dolduk or Java is missing, it shows an error and returns undefined.
 * @param {"lsp" | "dap"} server
 */
export function commandFor(server) {
  const setting = vscode.workspace.getConfiguration("dolduk").get("path", "dolduk");
  const found = locate(setting, vscode.workspace.workspaceFolders?.[0]?.uri.fsPath);
  if ("command" in found) return { command: found.command, args: [...found.args, server] };
  const message = found.missing === "java" ? WORDS.noJava : WORDS.noDolduk(setting);
  vscode.window.showErrorMessage(message, WORDS.openSetting).then((chosen) => {
    if (chosen) vscode.commands.executeCommand("workbench.action.openSettings", "dolduk.path");
  });
  return undefined;
}
