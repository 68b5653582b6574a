import { marksOf } from "../adventure/marks.ts";
import { demand } from "./check.ts";

/** It only reads the pack, since an import would overwrite what the GM has changed. */
export async function adventure(): Promise<void> {
  const [packed] = (await game.packs.get("primrose.starter-adventure")?.getDocuments()) ?? [];
  demand(packed instanceof Adventure, "the starter adventure to load");
  const { actors, journal } = packed.toObject();
  demand(
    actors.some((actor) => marksOf(actor).readyMade && actor.items.length),
    "its ready-made characters to keep their flags and Items",
  );
  demand(journal.length && journal.every(({ pages }) => pages.length), "its journals to keep their pages");
}
