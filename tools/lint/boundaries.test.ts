import path from "node:path";
import { ESLint } from "eslint";
import tseslint from "typescript-eslint";
import { describe, expect, it } from "vitest";
import { CHECKOUT } from "../common/files.ts";

// The repository's own configuration, less the rules that need the file to exist.
const eslint = new ESLint({ cwd: CHECKOUT, overrideConfig: tseslint.configs.disableTypeChecked });

async function rulesBrokenBy(filePath: string, code: string) {
  const [result] = await eslint.lintText(code, { filePath });
  return result.messages.map(({ ruleId }) => ruleId);
}

function rulesBrokenByImport(importer: string, imported: string) {
  return rulesBrokenBy(importer, `import "./${path.posix.relative(path.posix.dirname(importer), imported)}";`);
}

describe("imports", () => {
  it.each([
    ["src/main.ts", "src/foundry/seas/a.ts"],
    ["src/rules/index.ts", "src/rules/seas/a.ts"],
    ["src/rules/rulebook.ts", "src/rules/crossovers/a.ts"],
    ["src/foundry/models.ts", "src/foundry/tarot/a.ts"],
    ["src/foundry/seas/sheets/a.ts", "src/rules/seas/a.ts"],
    ["src/foundry/common/a.ts", "src/ledger/a.ts"],
    ["src/foundry/common/a.ts", "src/rules/rulebook.ts"],
    ["src/ledger/steps/a.ts", "src/rules/common/a.ts"],
    ["src/rules/crossovers/a.ts", "src/rules/tarot/a.ts"],
    ["src/rules/seas/a.ts", "src/rules/crossovers/a.ts"],
    ["src/rules/seas/a.ts", "src/rules/old-school/a.ts"],
    ["src/rules/pubcrawl/a.ts", "src/rules/tarot/a.ts"],
    ["src/ledger/a.test.ts", "src/rules/seas/a.ts"],
    ["src/foundry/common/testing/a.ts", "preview/a.ts"],
  ])("%s may import %s", async (importer, imported) => {
    expect(await rulesBrokenByImport(importer, imported)).toEqual([]);
  });

  it.each([
    ["src/main.ts", "preview/a.ts"],
    ["src/rules/index.ts", "src/ledger/a.ts"],
    ["src/rules/seas/a.ts", "src/foundry/seas/a.ts"],
    ["src/ledger/a.ts", "src/foundry/common/a.ts"],
    ["src/ledger/a.ts", "src/rules/index.ts"],
    ["src/ledger/a.ts", "src/rules/seas/a.ts"],
    ["src/ledger/a.ts", "src/ledger/testing/a.ts"],
    ["src/rules/common/a.ts", "src/rules/tarot/a.ts"],
    ["src/rules/common/a.ts", "src/rules/crossovers/a.ts"],
    ["src/rules/tarot/a.ts", "src/rules/pubcrawl/a.ts"],
    ["src/foundry/common/a.ts", "src/rules/seas/a.ts"],
    ["src/foundry/seas/a.ts", "src/foundry/tarot/a.ts"],
  ])("%s may not import %s", async (importer, imported) => {
    expect(await rulesBrokenByImport(importer, imported)).toEqual(["primrose/import-direction"]);
  });

  it.each([
    'export * from "../tarot/a.ts";',
    'export type { Card } from "../tarot/a.ts";',
    'export type Card = import("../tarot/a.ts").Card;',
    'await import("../tarot/a.ts");',
  ])("include %s", async (code) => {
    expect(await rulesBrokenBy("src/rules/seas/a.ts", code)).toEqual(["primrose/import-direction"]);
  });
});

describe.each(["src/rules/seas/a.ts", "src/ledger/a.ts"])("%s", (file) => {
  it.each([
    ["Math.random()", ["no-restricted-properties"]],
    ["Date.now()", ["no-restricted-globals"]],
    ["globalThis.game", ["no-restricted-globals"]],
    ["game.user", ["no-undef"]],
    ["document.body", ["no-undef"]],
    ["new Map<string, Partial<Error>>()", []],
  ])("using %s breaks %j", async (expression, rules) => {
    expect(await rulesBrokenBy(file, `export const value = ${expression};`)).toEqual(rules);
  });
});

it.each([
  ["src/foundry/seas/a.ts", "[] as string[]", ["@typescript-eslint/consistent-type-assertions"]],
  ["src/foundry/seas/a.ts", "[] as const", []],
  ["src/foundry/common/compat.ts", "[] as string[]", []],
])("in %s, %s breaks %j", async (file, expression, rules) => {
  expect(await rulesBrokenBy(file, `export const value = ${expression};`)).toEqual(rules);
});
