import type { Choice } from "../common/choice.ts";
import { upTo } from "../common/numbers.ts";
import { defineSequel } from "../common/rulebook.ts";
import { say, signed } from "../common/text.ts";
import type { World } from "../common/world.ts";
import { hurtOf, thresholdsOf } from "./character.ts";
import { payPrice } from "./hurt.ts";
import { hasMove, moveName } from "./move.ts";
import { currentRoll, record, type RollState } from "./roll-state.ts";

const BURN = "burn";

const burn = defineSequel("dungeon-bitches.burn", (play, _, { option }) => {
  const doc = play.require(currentRoll(play).roller.uuid);
  const [value, source] = [Number(option), moveName(doc, BURN)];
  payPrice(play, doc, value, source);
  record(play, { type: "modifier", modifier: { value, source } });
});

export const burnSequels = [burn];

/** After the dice she may buy +1 for each Hurt, up to the point that Breaks her. */
export function burnChoices({ roller, stat }: RollState, world: World): Choice[] {
  const doc = world.read(roller.uuid);
  if (!doc || (stat !== "hard" && stat !== "queer") || !hasMove(doc, BURN)) return [];
  const amounts = upTo(thresholdsOf(doc).broken - hurtOf(doc));
  if (!amounts.length) return [];
  return [
    {
      id: BURN,
      prompt: say("PRIMROSE.Burn.Prompt", { move: moveName(doc, BURN) }),
      choosers: [roller],
      wants: "one",
      standing: true,
      options: amounts.map((amount) => ({ id: String(amount), label: signed(amount) })),
      next: burn.with(null),
    },
  ];
}
