import type { Choice } from "../../common/choice.ts";
import type { Play } from "../../common/play.ts";
import { defineSequel } from "../../common/rulebook.ts";
import { say } from "../../common/text.ts";
import { refTo, type Doc, type Ref } from "../../common/world.ts";
import { adventurerOf, MAX_LORE, MAX_RESOLVE, setCondition, shiftPoints } from "../adventurer.ts";
import { healOne } from "../wounds.ts";
import { beginRecovery } from "./recovery.ts";
import { choiceFor, mark } from "./stages.ts";
import { setListed } from "./state.ts";

export const LODGED = "lodged";

const UPKEEP = [
  { id: "destitute", cost: 0 },
  { id: "impoverished", cost: 25 },
  { id: "common", cost: 50 },
  { id: "luxurious", cost: 100 },
] as const;

export function goldOf(doc: Doc): number {
  return adventurerOf(doc)?.gold ?? 0;
}

/** Returns what she paid and has left, for a note. */
export function pay(play: Play, doc: Doc, cost: number): { name: string; cost: number; left: number } {
  return { name: doc.name, cost, left: goldOf(doc) + play.draft.add({ uuid: doc.uuid, path: "gold", by: -cost }) };
}

function pamper(play: Play, doc: Doc): void {
  while (healOne(play, doc));
  shiftPoints(play, doc, "resolve", MAX_RESOLVE);
  shiftPoints(play, doc, "lore", MAX_LORE);
}

export const payUpkeep = defineSequel<Ref>("tarot.payUpkeep", (play, who, { option }) => {
  const doc = play.require(who.uuid);
  const { id, cost } = UPKEEP.find((tier) => tier.id === option) ?? UPKEEP[0];
  mark(play, LODGED, doc);
  play.note(say(`PRIMROSE.City.Lodged.${id}`, pay(play, doc, cost)), doc);
  if (cost) setListed(play, "hungry", { id: doc.uuid }, false);
  if (id === "destitute") setCondition(play, doc, "stressed", true);
  if (id === "common") beginRecovery(play, doc);
  if (id === "luxurious") pamper(play, doc);
});

/** Only what she can afford. */
export function upkeepChoice(doc: Doc): Choice {
  const gold = goldOf(doc);
  const options = UPKEEP.filter(({ cost }) => cost <= gold).map(({ id, cost }) => ({
    id,
    label: say(`PRIMROSE.City.Upkeep.${id}`, { cost }),
  }));
  return choiceFor(doc, "upkeep", {
    prompt: say("PRIMROSE.City.UpkeepPrompt", { gold }),
    options,
    next: payUpkeep.with(refTo(doc)),
  });
}
