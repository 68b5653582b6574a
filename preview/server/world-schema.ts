import * as v from "valibot";
import { isValidId } from "../data/objects.ts";
import type { World } from "../shared/world.ts";

const Id = v.custom<string>(isValidId, "An id is 16 letters and digits");
const Children = v.optional(v.array(v.looseObject({ _id: Id })));
const Documents = v.optional(
  v.array(
    v.looseObject({
      _id: Id,
      items: Children,
      effects: Children,
      tokens: Children,
      results: Children,
      pages: Children,
      combatants: Children,
    }),
  ),
  () => [],
);

const WorldSchema = v.object({
  users: v.pipe(
    v.array(v.looseObject({ _id: Id, name: v.string(), role: v.picklist([1, 2, 3, 4]) })),
    v.nonEmpty("A world needs at least one user"),
  ),
  actors: Documents,
  items: Documents,
  scenes: Documents,
  macros: Documents,
  tables: Documents,
  journal: Documents,
  folders: Documents,
  combats: Documents,
  messages: Documents,
  settings: v.optional(v.record(v.string(), v.unknown()), () => ({})),
});

/** Checks only what the server relies on. As in Foundry, the clients judge each document against its model. */
export function parseWorld(data: unknown): World {
  return v.parse(WorldSchema, data);
}
