import * as v from "valibot";
import { sortAt } from "../../preview/shared/sort.ts";
import { fail, mapOrFail } from "../common/problems.ts";
import { isRecord, parseAs } from "../common/structured.ts";
import type { Compilation, DocumentKind } from "./document-kind.ts";
import { documentId } from "./ids.ts";
import { item } from "./item.ts";
import { resolveLinks } from "./links.ts";
import { Image, Name, System, Whole } from "./schemas.ts";
import { addressOf, type PackSource } from "./sources.ts";
import { cleanSystemData, modelOf } from "./system-data.ts";

const DISPOSITIONS = { hostile: -1, neutral: 0, friendly: 1 };
const SHOWN_TO_OWNERS = 40;

/** A copy of a shipped Item, as `<pack-name>/<slug>`, with anything that differs. */
const Copy = v.strictObject({ from: v.string(), name: v.optional(Name), system: v.optional(System, {}) });

/** An Item that only she has. It is checked as any other Item is. */
const Own = v.looseObject({ name: Name, type: v.string() });

const ActorSource = v.strictObject(
  {
    name: Name,
    type: v.string(),
    img: Image,
    system: System,
    items: v.optional(v.array(v.union([v.string(), Copy, Own])), []),
    token: v.optional(
      v.strictObject({
        linked: v.optional(v.boolean(), false),
        disposition: v.optional(v.picklist(["hostile", "neutral", "friendly"]), "hostile"),
        /** Up to two paths under `system`, which its owners see as bars. */
        bars: v.optional(v.pipe(v.array(v.string()), v.maxLength(2)), []),
        sees: v.optional(v.boolean(), false),
      }),
      {},
    ),
    sort: v.optional(Whole, 0),
  },
  "must hold one actor, with name, type, img and system",
);

/** A mistake in what differs is the actor's, so it is reported against her file. */
function copied(
  { from, name, system }: v.InferOutput<typeof Copy>,
  owner: PackSource,
  compilation: Compilation,
): object {
  const { documents, targets } = compilation;
  const original = resolveLinks(documents.get(from), targets, owner.file);
  if (!isRecord(original) || !/(^|\.)Item\.\w+$/.test(targets.get(from) ?? "")) {
    fail(owner.file, `items names "${from}", and no Item has that address; write <pack-name>/<slug>`);
  }
  const changed = { ...original, ...(name && { name }), system: { ...(original.system as object), ...system } };
  return item.compile(changed, { ...owner, slug: from.slice(from.indexOf("/") + 1) }, compilation);
}

type Entry = v.InferOutput<typeof Copy> | v.InferOutput<typeof Own>;

/** A pack's bare name stands for all its Items, in their own order. */
function spelledOut(entry: Entry | string, { documents }: Compilation): Entry[] {
  if (typeof entry !== "string") return [entry];
  const sortOf = (document: unknown): number => (isRecord(document) ? Number(document.sort ?? 0) : 0);
  const whole = [...documents].filter(([address]) => address.startsWith(`${entry}/`));
  const addresses = whole.sort(([, a], [, b]) => sortOf(a) - sortOf(b)).map(([address]) => address);
  return (addresses.length ? addresses : [entry]).map((from) => ({ from, system: {} }));
}

function compiled(entry: Entry, owner: PackSource, compilation: Compilation): { key: string; data: object } {
  if (!("type" in entry)) return { key: entry.from, data: copied(entry, owner, compilation) };
  const slug = `${owner.slug}-${entry.name.toLowerCase().replace(/[^a-z0-9]+/g, "-")}`;
  return { key: slug, data: item.compile(entry, { ...owner, slug }, compilation) };
}

export const actor: DocumentKind = {
  collection: "actors",
  compile(authored, source, compilation) {
    const { items, token, ...data } = parseAs(ActorSource, authored, source.file);
    const model = modelOf(compilation.models.Actor, data.type, source);

    const entries = items.flatMap((entry) => spelledOut(entry, compilation));
    const held = mapOrFail(entries.entries(), ([index, entry]) => {
      const { key, data: itemData } = compiled(entry, source, compilation);
      const _id = documentId(addressOf(source), `${String(index)}/${key}`);
      const place = { _id, _key: `!actors.items!${source.id}.${_id}`, sort: sortAt(index) };
      return { ...itemData, ...place, ...compilation.stamp };
    });
    const prototypeToken = {
      name: data.name,
      texture: { src: data.img },
      actorLink: token.linked,
      disposition: DISPOSITIONS[token.disposition],
      ...Object.fromEntries(token.bars.map((attribute, index) => [`bar${String(index + 1)}`, { attribute }] as const)),
      ...(token.bars.length > 0 && { displayBars: SHOWN_TO_OWNERS }),
      ...(token.sees && { sight: { enabled: true } }),
    };
    const system = cleanSystemData(model, data.system, source);
    // Rules find her by her slug, which goes with a copy that a GM imports.
    return { ...data, system, items: held, effects: [], prototypeToken, flags: { primrose: { slug: source.slug } } };
  },
};
