// The rules that need types are in .oxlintrc.json: ESLint takes a minute to read them, and could cache no file.
import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

/** The system's layers, innermost first. A layer may import from its own and earlier ones only. */
const LAYERS = [
  ["rules"],
  ["workshop", "simulation"],
  ["foundry"],
  ["data", "documents", "dice"],
  ["text"],
  ["commands"],
  ["apps", "chat", "hooks"],
];
const PURE = ["src/rules/**", "src/workshop/**", "src/simulation/**"];
const GENERATION_SPECIFIC = [
  "MemberExpression[object.name='game'][property.name=/^(release|version)$/]",
  "Identifier[name=/^(_del|_replace|_loc|operators|modifyBatch|(roll|message|apply|applyRoll)Mode|statusEffects)$/]",
  "Literal[value=/^(roll|message)Mode$|(^|\\.)(-=|==)\\w/]",
  "TemplateElement[value.raw=/(^|\\.)(-=|==)(\\w|$)/]",
];
/** What goes wrong in a window that 14 has detached. */
const MAIN_WINDOW_GLOBALS = `document window self innerWidth innerHeight addEventListener requestAnimationFrame
  matchMedia getComputedStyle getSelection`.split(/\s+/);
const MAIN_WINDOW_ONLY = [
  {
    selector: "BinaryExpression[operator='instanceof'][right.name=/(Element|Event)$|^(Node|Text|Document|File|Blob)$/]",
    message: "This can be false in a detached window: use src/foundry/dom.ts.",
  },
  ...[
    "CallExpression[callee.property.name='render']:matches([arguments.0.value=true], [arguments.0.properties.0.key.name='force'])",
    "MemberExpression[object.property.name='DialogV2'][property.name=/^(wait|confirm|prompt|input)$/]",
  ].map((selector) => ({ selector, message: "This opens in the main window: use src/foundry/windows.ts." })),
];

const INSIDE_RULES = { regex: "^(\\.\\./)+rules/", message: "Import the rules through their index." };

/** `up` is how many folders an import must climb to reach them: `src/rules/dice` is not `src/dice`. */
const forbidImports = (files, folders, message, up = 1) => ({
  files,
  rules: {
    "no-restricted-imports": [
      "error",
      { patterns: [{ regex: `^(\\.\\./){${up},}(${folders.join("|")})(/|$)`, message }, INSIDE_RULES] },
    ],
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
    [1, 2, 3, 4].map((up) =>
      forbidImports(
        layer.map((folder) => `src/${folder}/${"*/".repeat(up - 1)}**/*.ts`),
        [...LAYERS.slice(depth + 1).flat(), "sandbox", "tools"],
        "Imports point inward: see docs/architecture.md.",
        up,
      ),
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
    ignores: ["src/foundry/{compat,dom,windows}.ts"],
    rules: {
      "no-restricted-globals": [
        "error",
        ...MAIN_WINDOW_GLOBALS.map((name) => ({
          name,
          message: "A detached window has its own: use src/foundry/dom.ts.",
        })),
      ],
      "no-restricted-syntax": [
        "error",
        ...MAIN_WINDOW_ONLY,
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
