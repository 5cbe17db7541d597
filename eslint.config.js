import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "benches/peers/target"] },
  js.configs.recommended,
  { files: ["scripts/**", "web/build/**"], languageOptions: { globals: globals.node } },
  { files: ["web/page/**"], languageOptions: { globals: globals.browser } },
  { files: ["web/worker/**"], languageOptions: { globals: globals.worker } },
  { files: ["web/offline.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["tests/web/**", "benches/web/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
