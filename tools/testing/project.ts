import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { listFiles, readText } from "../common/files.ts";
import { type Files, folderWith } from "./folders.ts";

export const MANIFEST = {
  id: "primrose",
  title: "Primrose",
  version: "1.2.3",
  compatibility: { minimum: "13.347" },
  license: "LICENSE",
  esmodules: ["primrose.mjs"],
  styles: [{ src: "primrose.css" }],
  languages: [{ lang: "en", name: "English", path: "lang/en.json" }],
  documentTypes: { Item: { move: { htmlFields: ["description", "outcomes.*.text"] } } },
  packs: [{ name: "moves", type: "Item", path: "packs/moves" }],
};

export const TYPE_LABELS = { TYPES: { Item: { move: "Move" } } };

export const FLIRT = `name: Flirt
type: move
img: systems/primrose/icons/lips.svg
system:
  description: |
    <p>Say something — anything.</p>
    <p>Then roll.</p>
`;

const MODELS = `
const { ArrayField, HTMLField, NumberField, SchemaField, StringField } = foundry.data.fields;
class Move extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return {
      slug: new StringField({ required: true }),
      stat: new StringField({ required: true, choices: ["hard", "soft"], initial: "soft" }),
      bonus: new NumberField({ required: true, integer: true, min: -3, max: 3, initial: 0 }),
      description: new HTMLField(),
      outcomes: new ArrayField(new SchemaField({ text: new HTMLField() })),
    };
  }
  static contentProblems(system) {
    return system.outcomes.length > 2 ? ["a move has at most two outcomes"] : [];
  }
}
export const dataModels = { Item: { move: Move } };
`;

/** The smallest project that builds, with `changes` laid over it. */
export function projectWith(changes: Files = {}) {
  return folderWith({
    "system.json": MANIFEST,
    "package.json": { name: "fixture", version: MANIFEST.version, type: "module" },
    LICENSE: "The licence",
    "README.md": "The readme",
    "lang/en.json": TYPE_LABELS,
    "src/main.ts": "console.log('ready');",
    "src/foundry/models.ts": MODELS,
    "styles/primrose.scss": ".primrose { color: red; }",
    "packs/game/moves/flirt.yaml": FLIRT,
    ...changes,
  });
}

/** The documents in a LevelDB pack, by name. */
export async function readPack(database: string) {
  const folder = folderWith();
  await extractPack(database, folder);
  const documents = listFiles(folder).map((file) => JSON.parse(readText(folder, file)));
  return Object.fromEntries(documents.map((document) => [document.name, document]));
}
