import * as v from "valibot";
import { ROLL_MODES } from "../../../rules/common/audience.ts";
import { line } from "../../../rules/common/input.ts";
import { actorAt } from "../ledger/actors.ts";

/** A wrong argument is its author's mistake and not the table's, so it throws where a refusal would only notify. */
export function argument<Schema extends v.GenericSchema>(
  name: string,
  schema: Schema,
  given: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, given, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new Error(`Bad argument "${v.getDotPath(issue) ?? name}": ${issue.message}`);
}

/** The options that every call takes, and these. */
export function optionsWith<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<typeof COMMON & Entries, string> {
  return v.strictObject({ ...COMMON, ...entries }, "there is no such option");
}

const COMMON = { reason: v.optional(line, ""), mode: v.optional(v.picklist(ROLL_MODES)) };

const Holder = v.union([
  v.string(),
  v.object({ actor: v.object({ uuid: v.string() }) }),
  v.object({ uuid: v.string() }),
]);

/** An actor, a token, or the UUID of either. */
export function actorFrom(given: unknown): Actor.Implementation {
  // eslint-disable-next-line @typescript-eslint/no-unnecessary-condition -- The types assume `ready`, and a module may not.
  if (!game.ready) throw new Error("Call this only after Foundry's ready hook.");
  const holder = v.safeParse(Holder, given instanceof Actor ? given.uuid : given);
  if (!holder.success) throw new Error(`Expected an actor, a token or a UUID, but got ${holder.issues[0].received}.`);
  const { output } = holder;
  const uuid = typeof output === "string" ? output : ("actor" in output ? output.actor : output).uuid;
  const actor = actorAt(uuid) ?? tokenActorAt(uuid);
  if (!actor) throw new Error(`No actor in this world has the UUID "${uuid}".`);
  return actor;
}

function tokenActorAt(uuid: string): Actor.Implementation | null | undefined {
  const [, scene = "", token = ""] = /^Scene\.(\w+)\.Token\.(\w+)$/.exec(uuid) ?? [];
  return game.scenes.get(scene)?.tokens.get(token)?.actor;
}

/** One of those, or an array or a Set of them. */
export function uuidsFrom(given: unknown): string[] {
  const all = given instanceof Set ? Array.from<unknown>(given) : [given].flat();
  return all.map((each) => actorFrom(each).uuid);
}
