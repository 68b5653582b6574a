import * as v from "valibot";

/**
 * Players can write on their own actors and desks, so nothing stored there is taken to be well formed.
 * These outlines cover what the ledger itself reads. What lies deeper can spoil only the action that it belongs to.
 */

const strings = v.array(v.string());
const objects = v.array(v.looseObject({}));
const ref = v.object({ uuid: v.string(), name: v.string() });
const author = v.object({ id: v.string(), name: v.string() });
const audience = v.optional(v.object({ gms: v.boolean(), users: strings }));
const notes = v.array(v.object({ audience }));
const at = v.optional(v.pipe(v.number(), v.finite()));
const onActor = { uuid: v.string() };
const item = v.object({ _id: v.string(), name: v.string() });

const changes = v.array(
  v.variant("op", [
    v.object({ op: v.picklist(["add", "set", "addEntry", "removeEntry"]), ...onActor, path: v.string() }),
    v.object({ op: v.picklist(["createItem", "deleteItem"]), ...onActor, item }),
    v.object({ op: v.literal("moveItem"), ...onActor, to: v.string(), item }),
    v.object({ op: v.picklist(["createActor", "deleteActor"]), ...onActor }),
    v.object({ op: v.literal("setClock"), from: v.number(), to: v.number() }),
  ]),
);

const head = v.object({ id: v.string(), procedure: v.string(), home: ref, audience });

const step = v.object({
  id: v.string(),
  by: author,
  at,
  needs: strings,
  undoes: strings,
  throws: objects,
  facts: v.array(v.unknown()),
  asks: objects,
  notes,
  changes,
  touches: v.array(ref),
});

function filed(record: v.GenericSchema): v.GenericSchema {
  return v.object({ uuid: v.string(), order: v.pipe(v.number(), v.finite(), v.minValue(1)), record });
}

export const SHELF_OUTLINES = {
  steps: filed(v.object({ id: v.string(), action: head, by: author, at, undoes: strings, notes, changes })),
  actions: filed(v.object({ ...head.entries, steps: v.pipe(v.array(step), v.nonEmpty()) })),
  edits: filed(v.object({ id: v.string(), by: author, at, notes })),
};

export const PLAN_OUTLINE = v.object({ action: head, step });
