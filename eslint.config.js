import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import tseslint from "typescript-eslint";
import { importDirection } from "./tools/lint/import-direction.js";

const TESTS = ["tests/**", "**/*.test.ts", "**/testing/**", "playwright.config.ts"];
const PURE = ["src/rules/**", "src/ledger/**"];

/**
 * @param {string[]} files
 * @param {string} project The tsconfig, or a glob of them, that gives those files their types.
 * @returns {import("eslint").Linter.Config}
 */
function typedBy(files, project) {
  return {
    files,
    ignores: TESTS,
    languageOptions: { parserOptions: { project, tsconfigRootDir: import.meta.dirname } },
  };
}

export default defineConfig(
  globalIgnores(["dist", "build", "release", ".preview", "test-results", "playwright-report", "coverage"]),
  {
    name: "all code",
    files: ["**/*.{js,ts}"],
    extends: [js.configs.recommended, tseslint.configs.recommended],
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/no-namespace": ["error", { allowDeclarations: true }],
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
  {
    name: "source",
    files: ["**/*.{js,ts}"],
    ignores: TESTS,
    extends: [tseslint.configs.strictTypeChecked],
    rules: {
      // The compiler knows each folder's globals, in JavaScript files too.
      "no-undef": "off",
      // Foundry 14 deleted much that the version 13 types only mark as deprecated.
      "@typescript-eslint/no-deprecated": "error",
      // The compiler allows no enum of ours, and this rule takes a third of the linter's time.
      "@typescript-eslint/no-unsafe-enum-assignment": "off",
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/no-namespace": ["error", { allowDeclarations: true }],
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      "@typescript-eslint/restrict-template-expressions": [
        "error",
        { allowAny: false, allowBoolean: false, allowNullish: false, allowRegExp: false, allowNumber: true },
      ],
      "@typescript-eslint/switch-exhaustiveness-check": ["error", { considerDefaultExhaustiveForUnions: true }],
    },
  },
  {
    name: "return types",
    files: ["**/*.ts"],
    ignores: TESTS,
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  typedBy(["src/**", "types/**"], "tsconfig.json"),
  typedBy(PURE, "tsconfig.pure.json"),
  typedBy(["tools/**", "*.config.{js,ts}"], "tools/tsconfig.json"),
  typedBy(["preview/**"], "preview/**/tsconfig*.json"),
  {
    name: "import directions",
    files: ["src/**"],
    ignores: TESTS,
    plugins: { primrose: { rules: { "import-direction": importDirection } } },
    rules: { "primrose/import-direction": "error" },
  },
  {
    name: "pure rules and ledger",
    files: PURE,
    ignores: TESTS,
    rules: {
      // No globals are declared here, so this refuses all of Foundry's and the DOM's.
      "no-undef": "error",
      "no-restricted-globals": [
        "error",
        { name: "Date", message: "Take the time as an argument." },
        { name: "globalThis", message: "Take what you need as an argument." },
      ],
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random", message: "Take the dice as an argument." },
      ],
    },
  },
  {
    name: "casts stay in the file that knows Foundry 13 from 14",
    files: ["src/foundry/**"],
    ignores: [...TESTS, "src/foundry/common/compat.ts"],
    rules: { "@typescript-eslint/consistent-type-assertions": ["error", { assertionStyle: "never" }] },
  },
  {
    name: "Foundry's types describe a stored document as its class plus an id, which this rule takes for a fake",
    files: ["src/foundry/**"],
    rules: { "@typescript-eslint/no-unsafe-class-instance-assignment": "off" },
  },
  {
    name: "a model's types are inferred from the function that builds its schema",
    files: ["src/foundry/**/*-{model,schema}.ts"],
    rules: { "@typescript-eslint/explicit-function-return-type": "off" },
  },
);
