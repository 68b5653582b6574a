import * as v from "valibot";
import { announce, describeAnnouncement } from "../common/announcement.ts";
import type { NewActor } from "../common/changes.ts";
import { documentId, nonEmptyLine } from "../common/input.ts";
import type { Play } from "../common/play.ts";
import { defineProcedure } from "../common/rulebook.ts";
import { Refusal, say } from "../common/text.ts";
import { actorUuid, refTo, type Ref } from "../common/world.ts";
import { bondsOf, bondsOn } from "./bonds.ts";
import { isBroken, NPC, requireCharacter } from "./character.ts";

function createNpc(play: Play, npc: Omit<NewActor, "type" | "items">): Ref {
  const ref = { uuid: actorUuid(npc.id), name: npc.name };
  if (!play.draft.apply({ op: "createActor", uuid: ref.uuid, actor: { ...npc, type: NPC, items: [] } })) {
    throw new Refusal("PRIMROSE.Refused.IdTaken");
  }
  return ref;
}

/** Someone whom the table has just made up. The asker picks the id, so that she can go on to use it. */
export const introduceNpc = defineProcedure(v.object({ id: documentId, name: nonEmptyLine }), {
  id: "dungeon-bitches.introduceNpc",
  start(play, { id, name }) {
    createNpc(play, { id, name, system: { bonds: [] } });
    play.note(say("PRIMROSE.Note.Introduced", { name }));
    return say("PRIMROSE.Npc.Introduce", { name });
  },
});

/** The Broken may come back as monsters. The NPC takes her portrait and her Bonds, and those held on her. */
export const returnAsNpc = defineProcedure(v.object({}), {
  id: "dungeon-bitches.returnAsNpc",
  gmOnly: true,

  start(play) {
    const { doc } = requireCharacter(play, play.home.uuid);
    const { name, img } = doc;
    if (!isBroken(doc)) throw new Refusal("PRIMROSE.Refused.NotBroken", { name });
    const npc = createNpc(play, { id: play.newId(), name, img, system: { bonds: bondsOf(doc) } });
    for (const holder of play.draft.actors()) {
      const by = bondsOn(holder, doc.uuid);
      if (!by) continue;
      play.draft.add({ uuid: holder.uuid, path: "bonds", on: refTo(doc), by: -by });
      play.draft.add({ uuid: holder.uuid, path: "bonds", on: npc, by });
      play.note(say("PRIMROSE.Note.BondsFollow", { name: holder.name, other: name }), holder);
    }
    play.note(say("PRIMROSE.Note.Returned", { name }), doc);
    return announce(play, say("PRIMROSE.Npc.Returns"), "systems/primrose/icons/haunting.svg", name);
  },

  describe: describeAnnouncement,
});
