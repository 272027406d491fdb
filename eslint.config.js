import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";

const IN_A_BROWSER = ["src/main/js/**", "editors/vscode/panel/**"];
const MARKUP = "Text from a program or a record must stay text: build nodes.";

export default defineConfig(
  globalIgnores(["target/"]),
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-new-func": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property, message: MARKUP })),
      ],
    },
  },
  { files: IN_A_BROWSER, languageOptions: { globals: globals.browser } },
  { ignores: IN_A_BROWSER, languageOptions: { globals: globals.node } },
);
