// This script tokenises files as VS Code does. Usage: node tokenize.js FILE…
// It writes a line of JSON for each file: the innermost scope of each of its UTF-16 units.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { extname } from "node:path";
import oniguruma from "vscode-oniguruma";
import textmate from "vscode-textmate";

const read = (/** @type {string} */ file) => readFileSync(new URL(`../${file}`, import.meta.url), "utf8");
/** @type {Record<string, any[]>} */
const { languages, grammars } = JSON.parse(read("package.json")).contributes;
await oniguruma.loadWASM(readFileSync(createRequire(import.meta.url).resolve("vscode-oniguruma/release/onig.wasm")));
const registry = new textmate.Registry({
  onigLib: Promise.resolve(oniguruma),
  async loadGrammar(scope) {
    const { path } = grammars.find(({ scopeName }) => scopeName === scope);
    return textmate.parseRawGrammar(read(path), path);
  },
});

for (const file of process.argv.slice(2)) {
  const { id } = languages.find(({ extensions }) => extensions.includes(extname(file)));
  const grammar = await registry.loadGrammar(grammars.find(({ language }) => language === id).scopeName);
  if (!grammar) throw new Error(`There is no grammar for ${file}.`);
  let state = textmate.INITIAL;
  const scopes = readFileSync(file, "utf8")
    .split("\n")
    .flatMap((line) => {
      const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
      state = ruleStack;
      const units = Array(line.length + 1).fill("");
      for (const { startIndex, endIndex, scopes } of tokens) units.fill(scopes.at(-1), startIndex, endIndex);
      return units;
    });
  console.log(JSON.stringify(scopes));
}
