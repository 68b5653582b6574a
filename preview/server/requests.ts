import * as v from "valibot";
import type { Request } from "../shared/protocol.ts";
import { COLLECTION_KEYS, type DocumentName } from "../shared/world.ts";

const PlainSchema = v.record(v.string(), v.unknown());

const RequestSchema = v.variant("kind", [
  v.object({
    kind: v.literal("write"),
    write: v.object({
      action: v.picklist(["create", "update", "delete"]),
      type: v.picklist(Object.keys(COLLECTION_KEYS) as DocumentName[]),
      parentUuid: v.nullable(v.string()),
      entries: v.array(PlainSchema),
      options: PlainSchema,
    }),
  }),
  v.object({
    kind: v.literal("setting"),
    key: v.pipe(v.string(), v.includes(".")),
    value: v.unknown(),
    options: PlainSchema,
  }),
  v.object({ kind: v.literal("emit"), data: v.unknown() }),
  v.object({ kind: v.literal("template"), path: v.string() }),
  v.object({ kind: v.literal("reset") }),
]);

const EnvelopeSchema = v.pipe(v.string(), v.parseJson(), v.object({ id: v.number(), request: v.unknown() }));

/** Gives nothing for a message that is too broken to be answered. */
export function openEnvelope(text: string): { id: number; request: unknown } | undefined {
  const result = v.safeParse(EnvelopeSchema, text);
  return result.success ? result.output : undefined;
}

export function parseRequest(request: unknown): Request {
  return v.parse(RequestSchema, request);
}
