// This module turns the setting `dolduk.path` into a command line.

import { accessSync, constants, statSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";

/** @typedef {{ command: string, args: string[] }} Command */
/** @typedef {{ missing: "dolduk" | "java" }} NotFound */

const SUFFIX = process.platform === "win32" ? ".exe" : "";

/** @type {(file: string, mode: number) => boolean} */
function isFile(file, mode) {
  try {
    accessSync(file, mode);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

/**
 * Finds an executable in the first folder that has it. Relative folders are skipped, because they would let the open
 * project choose what runs.
 * @type {(name: string, folders: string[]) => string | undefined}
 */
const firstIn = (name, folders) =>
  folders
    .filter((folder) => path.isAbsolute(folder))
    .map((folder) => path.join(folder, name + SUFFIX))
    .find((file) => isFile(file, constants.X_OK));

/**
 * @param {string} setting A name on the PATH, or the path of the script, of the folder that holds it, or of the jar.
 * @param {string | undefined} workspace The folder against which a relative path is resolved.
 * @param {NodeJS.ProcessEnv} env
 * @returns {Command | NotFound}
 */
export function locate(setting, workspace, env = process.env) {
  const typed = (setting.trim() || "dolduk").replace(/^~(?=$|[\\/])/, homedir).replace(/^\$\{workspaceFolder\}/, ".");
  const file = path.resolve(workspace ?? homedir(), typed);
  const onPath = (env.PATH ?? "").split(path.delimiter);
  if (typed.toLowerCase().endsWith(".jar")) {
    if (!isFile(file, constants.R_OK)) return { missing: "dolduk" };
    const java = firstIn("java", env.JAVA_HOME ? [path.join(env.JAVA_HOME, "bin"), ...onPath] : onPath);
    return java ? { command: java, args: ["-jar", file] } : { missing: "java" };
  }
  const isName = !/[\\/]/.test(typed) && typed !== ".";
  const found = isName ? firstIn(typed, onPath) : isFile(file, constants.X_OK) ? file : firstIn("dolduk", [file]);
  return found ? { command: found, args: [] } : { missing: "dolduk" };
}
