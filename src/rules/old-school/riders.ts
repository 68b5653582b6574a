import type { Play } from "../common/play.ts";
import type { Text } from "../common/text.ts";
import type { Doc } from "../common/world.ts";
import { poseDilemma } from "./dilemma.ts";
import type { MonsterAttack } from "./monster.ts";
import { causeNamed } from "./natures.ts";
import { threatenSickness } from "./sickness.ts";
import { askToSave, savesForHerself, work, type Working } from "./workings.ts";

/** What a monster's attack does beyond the damage of a blow. */
export type Rider = Pick<MonsterAttack, "save" | "effect" | "brings" | "nature" | "damage">;

/** It is a dilemma only with both horns filled in. */
export function isDilemma(rider: Rider | undefined): boolean {
  return rider?.brings === "choice" && !!rider.damage && !!rider.effect;
}

/** `amount` is damage that a save would stop. A blow has dealt its own already. */
export async function bringRider(play: Play, name: Text, rider: Rider, docs: Doc[], amount = 0): Promise<void> {
  const { save, effect, nature, damage } = rider;
  const magical = nature === "spirit";
  if (isDilemma(rider)) {
    poseDilemma(play, { cause: causeNamed(name, { magical, nature }), damage, effect }, docs);
    return;
  }
  const sickens = rider.brings === "sickness";
  if (amount || (!sickens && (save || effect))) {
    const what = amount
      ? ({ title: name, effect: "damage" } as const)
      : ({ title: effect || name, effect: "none" } as const);
    const working: Working = { ...what, amount, save, onSave: "negates", magical, nature };
    const savers = docs.filter((doc) => savesForHerself(working, doc));
    askToSave(play, working, savers);
    for (const doc of docs) if (!savers.includes(doc)) await work(play, working, doc);
  }
  if (sickens)
    await threatenSickness(
      play,
      docs.map(({ uuid }) => play.require(uuid)),
    );
}
