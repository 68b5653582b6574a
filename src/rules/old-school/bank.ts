import type { Play } from "../common/play.ts";
import { say } from "../common/text.ts";
import type { Doc, World } from "../common/world.ts";
import { monsterNumbers, monsterOf } from "./monster.ts";
import { PARTY, partyOf } from "./party.ts";

/** The party of whoever acted, or else the world's only one. With several, nobody can say whose monster it was. */
function victors(world: World, actor: string): Doc | undefined {
  const parties = world.actors().filter(({ type }) => type === PARTY);
  return partyOf(world, actor) ?? (parties.length === 1 ? parties[0] : undefined);
}

/** A monster that is slain or put to flight is worth its XP, once, however it was beaten. */
export function bankDefeat(play: Play, doc: Doc): void {
  const [monster, party] = [monsterOf(doc), victors(play.draft, play.home.uuid)];
  if (!monster || monster.burden || !party || partyOf(play.draft, doc.uuid)) return;
  const entry = { id: doc.uuid, name: doc.name, xp: monsterNumbers(monster).xp };
  if (play.draft.apply({ op: "addEntry", uuid: party.uuid, path: "bank", entry })) {
    play.note(say("PRIMROSE.Vitals.Banked", { name: doc.name, xp: entry.xp, party: party.name }), party);
  }
}
