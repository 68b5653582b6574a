import * as v from "valibot";
import { fail, mapOrFail } from "../common/problems.ts";
import { isRecord, parseAs } from "../common/structured.ts";
import { type Compilation, type DocumentKind, Name } from "./document-kind.ts";
import { documentId } from "./ids.ts";
import { Image, item } from "./item.ts";
import { resolveLinks } from "./links.ts";
import { addressOf, type PackSource } from "./sources.ts";
import { cleanSystemData } from "./system-data.ts";

const DISPOSITIONS = { hostile: -1, neutral: 0, friendly: 1 };
const SORT_STEP = 100_000;

const System = v.record(v.string(), v.unknown());

/** A copy of a shipped Item, as `<pack-name>/<slug>`, with anything that differs. */
const Copy = v.strictObject({ from: v.string(), name: v.optional(Name), system: v.optional(System, {}) });

const ActorSource = v.strictObject(
  {
    name: Name,
    type: v.string(),
    img: Image,
    system: System,
    items: v.optional(
      v.array(
        v.union([
          v.pipe(
            v.string(),
            v.transform((from) => ({ from })),
            Copy,
          ),
          Copy,
        ]),
      ),
      [],
    ),
    token: v.optional(
      v.strictObject({
        linked: v.optional(v.boolean(), false),
        disposition: v.optional(v.picklist(["hostile", "neutral", "friendly"]), "hostile"),
      }),
      {},
    ),
    sort: v.optional(v.pipe(v.number(), v.integer()), 0),
  },
  "must hold one actor, with name, type, img and system",
);

/** A mistake in what differs is the actor's, so it is reported against her file. */
function copied(
  { from, name, system }: v.InferOutput<typeof Copy>,
  owner: PackSource,
  compilation: Compilation,
): object {
  const { quotable, targets } = compilation;
  const original = resolveLinks(quotable.get(from), targets, owner.file);
  if (!isRecord(original) || !targets.get(from)?.includes(".Item.")) {
    fail(owner.file, `items names "${from}", and no Item has that address; write <pack-name>/<slug>`);
  }
  const changed = { ...original, ...(name && { name }), system: { ...(original.system as object), ...system } };
  return item.compile(changed, { ...owner, slug: from.slice(from.indexOf("/") + 1) }, compilation);
}

export const actor: DocumentKind = {
  collection: "actors",
  compile(authored, source, compilation) {
    const actorModels = compilation.models.Actor ?? {};
    const { items, token, ...data } = parseAs(ActorSource, authored, source.file);
    const model = new Map(Object.entries(actorModels)).get(data.type);
    if (!model) fail(source.file, `type "${data.type}" is not one of: ${Object.keys(actorModels).join(", ")}`);

    const held = mapOrFail(items.entries(), ([index, copy]) => {
      const _id = documentId(addressOf(source), `${String(index)}/${copy.from}`);
      const place = { _id, _key: `!actors.items!${source.id}.${_id}`, sort: (index + 1) * SORT_STEP };
      return { ...copied(copy, source, compilation), ...place, ...compilation.stamp };
    });
    const prototypeToken = {
      name: data.name,
      texture: { src: data.img },
      actorLink: token.linked,
      disposition: DISPOSITIONS[token.disposition],
    };
    const system = cleanSystemData(model, data.system, source);
    // Rules find her by her slug, which goes with a copy that a GM imports.
    return { ...data, system, items: held, effects: [], prototypeToken, flags: { primrose: { slug: source.slug } } };
  },
};
