import { sendIntent, type Cause } from "../common/intents.ts";
import type { Play } from "../common/play.ts";
import { defineSequel } from "../common/rulebook.ts";
import { say } from "../common/text.ts";
import type { Ref } from "../common/world.ts";
import { shiftBonds } from "./bonds.ts";
import type { Tier } from "./odds.ts";
import type { RollState } from "./roll-state.ts";

/** What the closed list of effects cannot say, keyed by the move's slug. A hook runs with its outcome's own effects. */

type Hook = (play: Play, state: RollState) => void;

const BOTCHED_CARE: Cause = {
  id: "botchedCare",
  label: say("PRIMROSE.Cause.botchedCare"),
  physical: true,
  harmsOnlyLiving: false,
};

function botch(play: Play, who: Ref): void {
  sendIntent(play, who, { type: "harm", amount: 1, unit: "hurt", cause: BOTCHED_CARE, price: false });
}

const bearBotchedCare = defineSequel<Ref[]>("dungeon-bitches.bearBotchedCare", (play, pair, { option }) => {
  const who = pair[Number(option)];
  if (who) botch(play, who);
});

function strainBondsOrHurt(play: Play, { roller, target }: RollState): void {
  if (!target) return;
  if (target.uuid === roller.uuid) {
    botch(play, roller);
    return;
  }
  const lost = shiftBonds(play, roller, target, -1) + shiftBonds(play, target, roller, -1);
  if (lost) return;
  const pair = [roller, target];
  play.ask({
    prompt: say("PRIMROSE.Heal.WhoIsHurt"),
    choosers: [roller],
    wants: "one",
    options: pair.map(({ name }, index) => ({ id: String(index), label: name })),
    next: bearBotchedCare.with(pair),
  });
}

const HOOKS = new Map<string, Partial<Record<Tier, Hook>>>([["heal", { miss: strainBondsOrHurt }]]);

export const hookSequels = [bearBotchedCare];

export function hookFor({ move, tier }: RollState): Hook | undefined {
  return move && HOOKS.get(move.slug)?.[tier];
}
