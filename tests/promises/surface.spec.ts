import { readFileSync, writeFileSync } from "node:fs";
import manifest from "../../package.json" with { type: "json" };
import * as library from "../../src/rules/index.ts";
import { rulebook } from "../../src/rules/rulebook.ts";
import { expect, test } from "../support/fixtures.ts";

const PINNED = new URL("surface.txt", import.meta.url);

/** What a link can name: an entry, a journal's page, or whatever an adventure holds. */
function idsIn(address: string, document): string[] {
  const inner = ["pages", "actors", "journal", "tables", ...(document.actors ? ["items"] : [])];
  const children = inner.flatMap((key) => document[key] ?? []);
  const own = `${address}.${document._id}`;
  const slug = document.system?.slug ?? document.flags?.primrose?.slug;
  return [`entry ${own}${slug ? ` ${slug}` : ""}`, ...children.flatMap((child) => idsIn(own, child))];
}

test("everything that was released is still there, under the same name", async ({ table, system }) => {
  const inFoundry = await (
    await table.seat("Player One")
  ).run<string[]>(`return [
    ...Object.entries(game.primrose).map(([name, member]) => "game.primrose." + name + " " + typeof member),
    ...Object.keys(game.primrose.rules).map((name) => "game.primrose.rules." + name),
    ...[...game.settings.settings].filter(([id]) => id.startsWith("primrose.")).map(([id, { scope }]) => "setting " + id + " " + scope),
    ...["Actor", "Item", "ChatMessage"].flatMap((name) => game.documentTypes[name].map((type) => "type " + name + " " + type)),
    ...CONFIG.statusEffects.filter(({ name }) => name.startsWith("PRIMROSE.")).map(({ id }) => "status " + id),
  ]`);
  const surface = [
    ...inFoundry,
    ...Object.keys(library).map((name) => `export ${name}`),
    ...Object.keys(manifest.scripts).map((name) => `script ${name}`),
    // A saved world names these in its history and its open choices.
    ...[...rulebook.procedures, ...rulebook.sequels].map(({ id }) => `rule ${id}`),
    ...system.manifest.packs.map(({ name, type }) => `pack ${name} ${type}`),
    ...Object.entries(system.packs).flatMap(([name, entries]) => entries.flatMap((entry) => idsIn(name, entry))),
  ];

  const pinned = readFileSync(PINNED, "utf8").trimEnd().split("\n");
  expect(pinned.filter((line) => line && !surface.includes(line))).toEqual([]);
  if (process.env.PRIMROSE_PIN) writeFileSync(PINNED, `${[...new Set(surface)].sort().join("\n")}\n`);
  else expect(pinned.length).toBeGreaterThan(1);
});
