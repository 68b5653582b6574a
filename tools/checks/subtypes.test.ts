import { expect, it } from "vitest";
import { readManifest } from "../common/manifest.ts";
import { loadModels } from "../common/models.ts";
import { MANIFEST, projectWith, TYPE_LABELS } from "../testing/project.ts";
import { checkSubtypes } from "./subtypes.ts";

async function problemsWith(documentTypes: object, labels: object = TYPE_LABELS) {
  const root = projectWith({ "system.json": { ...MANIFEST, documentTypes }, "lang/en.json": labels });
  return checkSubtypes(root, readManifest(root), await loadModels(root)).map(({ file, cause }) => `${file}: ${cause}`);
}

it("accepts a manifest, models and labels that agree", async () => {
  expect(await problemsWith(MANIFEST.documentTypes)).toEqual([]);
});

it("wants a model and a label for each declared subtype", async () => {
  expect(await problemsWith({ ...MANIFEST.documentTypes, Actor: { ship: {} } })).toEqual([
    "lang/en.json: the label TYPES.Actor.ship is missing",
    "src/foundry/models.ts: Actor.ship is in documentTypes, but has no model",
  ]);
});

it("wants each model and each label to be declared", async () => {
  expect(await problemsWith({}, { "TYPES.Actor.ship": "Ship" })).toEqual([
    "src/foundry/models.ts: Item.move is not in system.json's documentTypes",
    "lang/en.json: Actor.ship is not in system.json's documentTypes",
  ]);
});

it("wants htmlFields to list just the model's HTML fields, however deep", async () => {
  expect(await problemsWith({ Item: { move: { htmlFields: ["description", "notes"] } } })).toEqual([
    'system.json: htmlFields of Item.move must list "outcomes.*.text"',
    'system.json: Item.move has no HTMLField at "notes"',
  ]);
});
