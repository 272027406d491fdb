// This module starts `dolduk dap`, and fills in what a launch configuration leaves out.

import path from "node:path";
import * as vscode from "vscode";
import { commandFor } from "./command.js";
import { expressionAt } from "./expressionAt.js";
import { WORDS } from "./wording.js";

/**
 * Returns a launch configuration for the active rule file, or for any visible one, since the board may have the focus.
 * If there is no saved rule file, it shows an error and returns undefined.
 */
function launchOfOpenFile() {
  const { activeTextEditor, visibleTextEditors } = vscode.window;
  const document = [activeTextEditor, ...visibleTextEditors]
    .map((editor) => editor?.document)
    .find((each) => each?.languageId === "dolduk" && each.uri.scheme !== "debug");
  if (!document || document.isUntitled) {
    vscode.window.showErrorMessage(document ? WORDS.unsaved : WORDS.noRuleFile);
    return undefined;
  }
  return { type: "dolduk", request: "launch", name: path.basename(document.fileName), program: document.fileName };
}

async function debugRecord() {
  const launch = launchOfOpenFile();
  if (!launch) return;
  const defaultUri = vscode.Uri.file(path.dirname(launch.program));
  const [record] = (await vscode.window.showOpenDialog({ defaultUri, openLabel: WORDS.chooseRecord })) ?? [];
  if (!record) return;
  const folder = vscode.workspace.getWorkspaceFolder(vscode.Uri.file(launch.program));
  await vscode.debug.startDebugging(folder, { ...launch, input: record.fsPath });
}

/** @type {vscode.DebugConfigurationProvider} */
const configurations = {
  resolveDebugConfiguration(_folder, configuration) {
    if (!commandFor("dap")) return undefined;
    // When F5 is pressed with no launch.json, VS Code passes a configuration that has no request.
    if (configuration.request) return configuration;
    const launch = launchOfOpenFile();
    return launch && { ...configuration, ...launch };
  },
  resolveDebugConfigurationWithSubstitutedVariables(folder, configuration) {
    const base = folder?.uri.fsPath ?? path.dirname(String(configuration.program ?? ""));
    return { ...configuration, cwd: path.resolve(base, String(configuration.cwd ?? "")) };
  },
};

/** @type {vscode.DebugAdapterDescriptorFactory} */
const adapters = {
  createDebugAdapterDescriptor({ configuration }) {
    const server = commandFor("dap");
    // The adapter runs in the configuration's folder, so that the console's `load` and `save` commands find their files
    // there.
    return server && new vscode.DebugAdapterExecutable(server.command, server.args, { cwd: configuration.cwd });
  },
};

/** @type {vscode.EvaluatableExpressionProvider} */
const hovers = {
  provideEvaluatableExpression(document, { line, character }) {
    const found = expressionAt(document.lineAt(line).text, character);
    return found && new vscode.EvaluatableExpression(new vscode.Range(line, found[0], line, found[1]));
  },
};

export const registerDebugger = () => [
  vscode.debug.registerDebugConfigurationProvider("dolduk", configurations),
  vscode.debug.registerDebugAdapterDescriptorFactory("dolduk", adapters),
  vscode.languages.registerEvaluatableExpressionProvider("dolduk", hovers),
  vscode.commands.registerCommand("dolduk.debugRecord", debugRecord),
];
