import * as v from "valibot";

const paths = v.optional(v.array(v.string()), []);
const unread = v.optional(v.unknown());

const Subtypes = v.record(
  v.pipe(v.string(), v.notValue("base", 'The subtype "base" may not be declared')),
  v.looseObject({ htmlFields: paths, gmOnlyFields: paths }),
);

const Style = v.union([
  v.pipe(
    v.string(),
    v.transform((src) => ({ src, layer: "system" })),
  ),
  v.object({ src: v.string(), layer: v.optional(v.nullable(v.string()), "system") }),
]);

const Pack = v.looseObject({
  name: v.string(),
  label: v.string(),
  type: v.picklist(
    ["Actor", "Adventure", "Cards", "Item", "JournalEntry", "Macro", "RollTable"],
    "The preview implements packs of Actors, Adventures, Cards, Items, journals, Macros and RollTables only",
  ),
  path: v.string(),
  system: v.string(),
  ownership: v.optional(v.record(v.string(), v.string()), { PLAYER: "OBSERVER", ASSISTANT: "OWNER" }),
});

/** Strict, since Foundry warns about a key that it does not know. */
export const ManifestSchema = v.strictObject({
  id: v.pipe(v.string(), v.regex(/^[\w-]+$/)),
  title: v.string(),
  version: v.pipe(v.string(), v.regex(/^\d+\.\d+\.\d+$/, "Foundry compares only plain x.y.z versions")),
  esmodules: paths,
  styles: v.optional(v.array(Style), []),
  languages: v.optional(v.array(v.object({ lang: v.string(), name: v.string(), path: v.string() })), []),
  documentTypes: v.optional(v.record(v.string(), Subtypes), {}),
  packs: v.optional(v.array(Pack), []),
  initiative: v.optional(v.string()),
  primaryTokenAttribute: v.optional(v.string()),
  secondaryTokenAttribute: v.optional(v.string()),
  grid: v.optional(v.looseObject({ units: v.optional(v.string()) })),
  authors: unread,
  background: unread,
  bugs: unread,
  changelog: unread,
  compatibility: unread,
  description: unread,
  download: unread,
  flags: unread,
  license: unread,
  manifest: unread,
  media: unread,
  packFolders: unread,
  readme: unread,
  relationships: unread,
  socket: v.optional(v.boolean(), false),
  url: unread,
});

export type Manifest = v.InferOutput<typeof ManifestSchema>;
