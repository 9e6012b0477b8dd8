import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

/** The system's layers, innermost first. A layer may import from its own and earlier ones only. */
const LAYERS = [
  ["rules"],
  ["workshop"],
  ["foundry"],
  ["data", "documents", "dice"],
  ["text"],
  ["commands"],
  ["apps", "chat", "hooks"],
];
const PURE = ["src/rules/**", "src/workshop/**"];
const GENERATION_SPECIFIC = [
  "MemberExpression[object.name='game'][property.name=/^(release|version)$/]",
  "Identifier[name=/^(_del|_replace|_loc|operators|modifyBatch|(roll|message|apply|applyRoll)Mode|statusEffects)$/]",
  "Literal[value=/^(roll|message)Mode$|(^|\\.)(-=|==)\\w/]",
  "TemplateElement[value.raw=/(^|\\.)(-=|==)(\\w|$)/]",
];

const forbidImports = (files, folders, message) => ({
  files,
  rules: {
    "no-restricted-imports": ["error", { patterns: [{ regex: `^(\\.\\./)+(${folders.join("|")})(/|$)`, message }] }],
  },
});

export default defineConfig(
  { ignores: ["dist", "build", ".sandbox", "test-results"] },
  js.configs.recommended,
  ts.configs.strict,
  {
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
  { files: ["**/*.js"], languageOptions: { globals: globals.node } },
  {
    files: ["{src,sandbox,tools}/**/*.ts"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  { files: ["tests/**"], rules: { "@typescript-eslint/no-non-null-assertion": "off" } },
  LAYERS.map((layer, depth) =>
    forbidImports(
      layer.map((folder) => `src/${folder}/**`),
      [...LAYERS.slice(depth + 1).flat(), "sandbox", "tools"],
      "Imports point inward: see docs/architecture.md.",
    ),
  ),
  // Declaration merging names types from every layer, and emits no code.
  {
    files: ["src/foundry/configuration.ts"],
    rules: { "no-restricted-imports": "off", "@typescript-eslint/no-namespace": "off" },
  },
  forbidImports(["sandbox/**"], ["src", "tools"], "The sandbox knows nothing of the system."),
  {
    files: ["src/**"],
    ignores: ["src/foundry/compat.ts"],
    rules: {
      "no-restricted-syntax": [
        "error",
        ...GENERATION_SPECIFIC.map((selector) => ({
          selector,
          message: "This differs between Foundry 13 and 14: put it in src/foundry/compat.ts.",
        })),
      ],
    },
  },
  {
    files: PURE,
    rules: {
      "no-restricted-globals": ["error", { name: "Date", message: "Pure code has no clock." }],
      "no-restricted-properties": ["error", { object: "Math", property: "random", message: "Faces come in." }],
    },
  },
);
