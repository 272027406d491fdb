// This script bundles the extension into target/vscode, and packs that as target/dolduk.vsix.

import { createVSIX } from "@vscode/vsce";
import { build } from "esbuild";
import { cpSync, existsSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";

const here = import.meta.dirname;
const root = path.resolve(here, "../..");
const staged = path.join(root, "target/vscode");

/**
 * Collects the licence texts of the npm packages that own these files. Those licences must ship with the bundled code.
 * @param {string[]} files
 */
function notices(files) {
  const packages = new Set(files.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
  return [...packages].sort().flatMap((name) => {
    const folder = path.join(root, name);
    const licences = readdirSync(folder).filter((file) => /^licen[sc]e/i.test(file));
    if (!licences.length) throw new Error(`${name} has no licence file.`);
    return [`== ${path.basename(name)} ==`, ...licences.map((file) => readFileSync(path.join(folder, file), "utf8"))];
  });
}

if (existsSync(staged)) rmSync(staged, { recursive: true });
const shared = { absWorkingDir: root, bundle: true, minify: true, target: "es2023" };
const { metafile } = await build({
  ...shared,
  entryPoints: [path.join(here, "src/extension.js")],
  outfile: path.join(staged, "extension.cjs"),
  platform: "node",
  external: ["vscode"],
  metafile: true,
});
const panel = await build({
  ...shared,
  metafile: true,
  entryPoints: ["panel.js", "panel.css"].map((file) => path.join(here, "panel", file)),
  outdir: staged,
});
for (const name of ["package.json", "README.md", "syntaxes"]) {
  cpSync(path.join(here, name), path.join(staged, name), { recursive: true });
}
const bundled = Object.keys({ ...metafile.inputs, ...panel.metafile.inputs });
writeFileSync(path.join(staged, "ThirdPartyNotices.txt"), notices(bundled).join("\n\n"));
writeFileSync(path.join(staged, ".vscodeignore"), "");
await createVSIX({
  cwd: staged,
  packagePath: path.join(root, "target/dolduk.vsix"),
  dependencies: false,
  allowMissingRepository: true,
  skipLicense: true,
});
