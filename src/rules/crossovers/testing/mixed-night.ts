import { BITCH } from "../../dungeon-bitches/character.ts";
import { DELVER } from "../../old-school/delver.ts";
import { startNight } from "../../pubcrawl/hours.ts";
import { town } from "../../pubcrawl/testing/evening.ts";
import { ADA, THE_TABLE } from "../../tarot/testing/guild.ts";

export const GUTTER = "VIII";

/**
 * Ada, Kit and Dot at the Bearded Wench, all played by `ann`. Kit is a Dungeon Bitch with Hard +1.
 * Dot is a delver with 10 hit points and 20 shillings, who saves against poison on a 14.
 */
export async function mixedNight(seed?: number) {
  const game = await town(seed);
  const kit = game.add("Kit", BITCH, { stats: { hard: 1, soft: 0, subtle: 0, queer: 0 } }, ["ann"]);
  const dot = game.add("Dot", DELVER, { hp: { value: 10, max: 10 }, coins: { sp: 20 } }, ["ann"]);
  game.stack("XXI");
  const crew = [ADA, kit, dot];
  await game.gm.start(startNight, THE_TABLE, { crew: crew.map(({ uuid }) => uuid), pub: game.pub("bearded-wench") });
  return {
    ...game,
    kit,
    dot,
    crew,
    turn: game.turn.bind(game),
    totals: (at) => game.gm.card(at).parts.flatMap((part) => ("total" in part && part.total ? [part.total] : [])),
    names: (who) =>
      game.table
        .doc(who)
        .items.map(({ name }) => name)
        .sort(),
  };
}
