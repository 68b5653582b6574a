import * as v from "valibot";
import { line, uuid, wholeNumber } from "../../common/input.ts";
import type { Play } from "../../common/play.ts";
import { defineProcedure } from "../../common/rulebook.ts";
import { listOf, Refusal, say } from "../../common/text.ts";
import type { Doc } from "../../common/world.ts";
import { houseRules } from "../house-rules.ts";
import { COINS, EMPTY_PURSE, passCoins, purseInWords, purseOf } from "../money.ts";
import { counted, howMany, MAX_QUANTITY, notingSpeed, requireBearer, requireCarried } from "./bearer.ts";
import { allInside } from "./containers.ts";
import { requirePlace } from "./keeping.ts";
import { transfer } from "./transfer.ts";

function giverAndTaker(play: Play, to: string): [Doc, Doc] {
  const [giver, taker] = [requireBearer(play, play.home.uuid), requireBearer(play, to)];
  if (giver.uuid === taker.uuid) throw new Refusal("PRIMROSE.Gear.Refused.Herself", { name: giver.name });
  return [giver, taker];
}

/** Without `count`, the whole stack. `into` is one of the taker's containers. */
export const giveGear = defineProcedure(
  v.object({ item: line, to: uuid, count: v.optional(howMany), into: v.optional(line) }),
  {
    id: "old-school.giveGear",

    start(play, { item: id, to, count, into }) {
      const [giver, taker] = giverAndTaker(play, to);
      const item = requireCarried(giver, id, count);
      requirePlace(taker, into ?? "");
      const given = count ?? item.system.quantity;
      const inside = given === item.system.quantity ? allInside(giver, id) : [];
      const all = listOf([counted(item, given), ...inside.map((held) => counted(held, held.system.quantity))]);
      play.note(say("PRIMROSE.HandOver.Note", { giver: giver.name, taker: taker.name, item: all }));
      notingSpeed(play, [giver, taker], () => {
        transfer(play, giver, taker, item, { count, into });
      });
      return say("PRIMROSE.HandOver.Title");
    },
  },
);

const someCoins = v.record(v.picklist(COINS), wholeNumber(0, MAX_QUANTITY));

/** The very coins that she names: nobody makes change. */
export const giveCoins = defineProcedure(v.object({ to: uuid, coins: someCoins }), {
  id: "old-school.giveCoins",

  start(play, input) {
    const [giver, taker] = giverAndTaker(play, input.to);
    const [coins, purse, rules] = [{ ...EMPTY_PURSE, ...input.coins }, purseOf(giver), houseRules(play.campaign)];
    const item = purseInWords(coins, rules);
    if (!COINS.some((coin) => coins[coin])) throw new Refusal("PRIMROSE.Gear.Refused.NoCoins");
    if (COINS.some((coin) => coins[coin] > purse[coin])) {
      throw new Refusal("PRIMROSE.Gear.Refused.TooFewCoins", {
        name: giver.name,
        coins: item,
        held: purseInWords(purse, rules),
      });
    }
    play.note(say("PRIMROSE.HandOver.Note", { giver: giver.name, taker: taker.name, item }));
    notingSpeed(play, [giver, taker], () => {
      passCoins(play, giver, taker, coins);
    });
    return say("PRIMROSE.HandOver.Title");
  },
});
