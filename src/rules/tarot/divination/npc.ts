import * as v from "valibot";
import { line } from "../../common/input.ts";
import { rollKeeper } from "../../common/kept-rolls.ts";
import type { Play } from "../../common/play.ts";
import { defineProcedure } from "../../common/rulebook.ts";
import { capitalised, Refusal, say } from "../../common/text.ts";
import { valueOf, type CardId } from "../cards.ts";
import { kithBy, startingAt, SUITED } from "./chart.ts";
import { lookUp, pickFrom, requireShipped, requireTyped } from "./dealing.ts";

export const ASPECTS = ["name", "folk", "motif", "look", "manner", "want", "secret", "likes", "hates"] as const;
export type Aspect = (typeof ASPECTS)[number];

/** One for each card, with the slug of the table that it is read on. Kith and kin come from the chart. */
export const NPC_PLACES: { aspect: Aspect; table?: string }[] = [
  { aspect: "name", table: "npc-names" },
  { aspect: "name", table: "npc-bynames" },
  { aspect: "folk" },
  { aspect: "motif", table: "motif-descriptors" },
  { aspect: "motif", table: "motif-professions" },
  { aspect: "look", table: "npc-looks" },
  { aspect: "manner", table: "npc-manners" },
  { aspect: "want", table: "npc-wants" },
  { aspect: "secret", table: "npc-secrets" },
  { aspect: "likes", table: "npc-likes" },
  { aspect: "hates", table: "npc-hates" },
];

/** A place is dealt no card that it has held in this many deals. */
export const REMEMBERED = 20;

const npcSchema = v.object({
  /** Of the actor that she will be, so that one spread makes one denizen. */
  id: v.string(),
  /** `recent` has the positions in the deck of the place's latest cards, which keeps the record short. */
  places: v.pipe(
    v.array(v.object({ card: v.picklist(SUITED), words: v.string(), recent: v.array(v.number()) })),
    v.length(NPC_PLACES.length),
  ),
});

export type Npc = v.InferOutput<typeof npcSchema>;

/** Each GM's latest spread lies on the Table. */
export const npcs = rollKeeper<Npc>("tarot-npc", npcSchema, () => true);

export function aspectOf({ places }: Npc, wanted: Aspect): string {
  return places.flatMap(({ words }, place) => (NPC_PLACES[place]?.aspect === wanted ? [words] : [])).join(" ");
}

/** The suit gives the kith, and the value counts along its kin. */
function folkBy(card: CardId): string {
  const { kith, kins } = kithBy(card);
  return `${kith} (${capitalised(startingAt(kins, valueOf(card) - 1)[0] ?? "")})`;
}

async function deal(play: Play, earlier: Npc | undefined, typed: (CardId | undefined)[], only?: Aspect): Promise<Npc> {
  const isDealt = (place: number): boolean => !earlier || !only || NPC_PLACES[place]?.aspect === only;
  const tables = await Promise.all(
    NPC_PLACES.map(async ({ table }, place) => (table && isDealt(place) ? requireShipped(play, table) : undefined)),
  );
  const taken = [...typed, ...(earlier?.places.filter((_, place) => !isDealt(place)).map(({ card }) => card) ?? [])];
  const places: Npc["places"] = [];
  for (const [place, table] of tables.entries()) {
    const before = earlier?.places[place];
    if (before && !isDealt(place)) {
      places.push(before);
      continue;
    }
    const fresh = SUITED.filter((id, position) => !taken.includes(id) && !before?.recent.includes(position));
    const card = typed[place] ?? (await pickFrom(play, fresh));
    const recent = [...(before?.recent ?? []), SUITED.indexOf(card)].slice(-REMEMBERED);
    taken.push(card);
    places.push({ card, words: table ? await lookUp(play, table, card) : folkBy(card), recent });
  }
  return { id: play.newId(), places };
}

const dealInput = v.object({
  /** Deals this again, and keeps the rest. */
  only: v.optional(v.picklist(ASPECTS)),
  named: v.optional(v.pipe(v.array(line), v.maxLength(NPC_PLACES.length)), []),
});

/** It posts no card and notes nothing, so only her own window shows what was dealt. */
export const dealNpc = defineProcedure(dealInput, {
  id: "tarot.dealNpc",
  gmOnly: true,

  async start(play, { only, named }) {
    const earlier = npcs.find(play.draft, play.asker, undefined);
    if (only && !earlier) throw new Refusal("PRIMROSE.NpcSpread.Refused.NotDealt");
    npcs.keep(play, await deal(play, earlier?.results, requireTyped(named), only), earlier);
    return say("PRIMROSE.NpcSpread.Dealt");
  },
});
