// Lint rules. Those that need types apply to src/ alone. The built scripts, which include the bundled packages,
// are checked only for what the oldest browsers lack.
import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import esX from "eslint-plugin-es-x";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

const BUILT = "dist/assets/*.js";
const NOTICE = "compatibility/too-old.js";

/** New members whose names say nothing: arrays or our own classes have them too, or wasm-bindgen tests for them. */
const AMBIGUOUS = [
  ..."drop every filter find flatmap foreach map reduce some take"
    .split(" ")
    .map((method) => `iterator-prototype-${method}`),
  ..."difference intersection union".split(" ").map((method) => `set-prototype-${method}`),
  "arraybuffer-prototype-transfer",
];

export default defineConfig(
  globalIgnores(["dist/engine.mjs", "src/generated", "test-results"]),
  { ignores: [BUILT], extends: [js.configs.recommended] },
  { ignores: [BUILT, NOTICE], extends: [typescript.configs.recommended] },
  {
    files: ["src/**/*.{ts,tsx}"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/switch-exhaustiveness-check": [
        "error",
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: [BUILT],
    extends: [compat.configs["flat/recommended"], esX.configs["flat/restrict-to-es2022"]],
    languageOptions: { globals: globals.browser },
    // Minified code has no types, so a method is known by its name alone.
    settings: { lintAllEsApis: true, "es-x": { aggressive: true } },
    rules: {
      // Of ES2022 and earlier, Safari 16.0 lacks these.
      "es-x/no-class-static-block": "error",
      "es-x/no-regexp-lookbehind-assertions": "error",
      // Of later editions, every browser has this.
      "es-x/no-array-prototype-findlast-findlastindex": "off",
      ...Object.fromEntries(AMBIGUOUS.map((rule) => [`es-x/no-${rule}`, ["error", { aggressive: false }]])),
    },
  },
  {
    files: [NOTICE],
    languageOptions: { ecmaVersion: 5, sourceType: "script", globals: globals.browser },
    rules: { "no-unused-vars": ["error", { caughtErrors: "none" }] },
  },
);
