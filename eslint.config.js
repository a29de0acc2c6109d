import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "target/"] },
  js.configs.recommended,
  { rules: { eqeqeq: ["error", "smart"], "no-var": "error", "prefer-const": "error" } },
  { languageOptions: { globals: globals.browser } },
  { ignores: ["web/**", "crates/**", "docs/**"], languageOptions: { globals: globals.node } },
];
