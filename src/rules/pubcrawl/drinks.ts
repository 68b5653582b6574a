import * as v from "valibot";
import { line } from "../common/input.ts";
import type { Play } from "../common/play.ts";
import { askReveller } from "../common/revels.ts";
import { defineProcedure } from "../common/rulebook.ts";
import { Refusal, say, type Text } from "../common/text.ts";
import { alter, nightIn, requireCrewmate, type Crewmate } from "./night.ts";
import { GULPS, requirePub, type Drink } from "./pub.ts";

/** Alcoholic ones. A second is excess. */
export function drinksThisTurn({ carried, bought }: Crewmate): number {
  return Number(carried) + bought;
}

/** Returns what it cost her, unless her game counts no coin. */
function pay(play: Play, mate: Crewmate, { name: drink, price }: Drink): Text | undefined {
  return askReveller(play, mate, ({ purse }, doc) => {
    if (!purse) return undefined;
    const values = { name: doc.name, drink, price: purse.priced(price, play.campaign) };
    if (purse.pay(play, doc, price)) return values.price;
    throw new Refusal("PRIMROSE.Pubcrawl.Refused.TooDear", { ...values, purse: purse.held(doc, play.campaign) });
  });
}

/** A shot is gone at once, and leaves her glass as it was. Anything else takes the place of what she held. */
export const orderDrink = defineProcedure(v.object({ drink: line }), {
  id: "pubcrawl.orderDrink",
  start(play, input) {
    const mate = requireCrewmate(play, play.home);
    const { name } = mate;
    if (mate.to) throw new Refusal("PRIMROSE.Pubcrawl.Refused.OnTheWay", { name });
    if (play.draft.time >= nightIn(play.draft).closes) throw new Refusal("PRIMROSE.Pubcrawl.Refused.Closed");
    const pub = requirePub(play, mate.at);
    const drink = pub.system.drinks.find(({ id }) => id === input.drink);
    if (!drink) throw new Refusal("PRIMROSE.Pubcrawl.Refused.NotServed", { pub: pub.name });

    const price = pay(play, mate, drink);
    const gulps = GULPS[drink.size];
    const glass = gulps ? { drink: drink.name, gulps, full: gulps } : {};
    alter(play, mate, { ...glass, bought: mate.bought + 1, onWater: false, watered: false });
    const key = price ? "PRIMROSE.Pubcrawl.Note.Orders" : "PRIMROSE.Pubcrawl.Note.OnTheSlate";
    play.note(say(key, { name, drink: drink.name, price: price ?? "", pub: pub.name }), mate);
    if (drinksThisTurn(mate)) play.note(say("PRIMROSE.Pubcrawl.Note.Excess", { name }), mate);
    return say("PRIMROSE.Pubcrawl.Order");
  },
});

/** She leaves her glass unfinished, and stays on water until she orders again. */
export const drinkWater = defineProcedure(v.object({}), {
  id: "pubcrawl.drinkWater",
  start(play) {
    const mate = requireCrewmate(play, play.home);
    if (mate.onWater) throw new Refusal("PRIMROSE.Pubcrawl.Refused.OnWater", { name: mate.name });
    alter(play, mate, { onWater: true, drink: "", gulps: 0, full: 0, carried: false });
    play.note(say("PRIMROSE.Pubcrawl.Note.Water", { name: mate.name }), mate);
    return say("PRIMROSE.Pubcrawl.Water");
  },
});

/** Resolve must be spent before the draw, and a Turn draws at once: so she says beforehand that she will. */
export const brace = defineProcedure(v.object({ braced: v.boolean() }), {
  id: "pubcrawl.brace",
  start(play, { braced }) {
    const mate = requireCrewmate(play, play.home);
    const { name } = mate;
    if (braced && !askReveller(play, mate, (reveller, doc) => reveller.resolve?.left(doc))) {
      throw new Refusal("PRIMROSE.Adventurer.Refused.NoResolve", { name });
    }
    alter(play, mate, { braced });
    play.note(say(braced ? "PRIMROSE.Pubcrawl.Note.Braced" : "PRIMROSE.Pubcrawl.Note.Unbraced", { name }), mate);
    return say("PRIMROSE.Pubcrawl.Brace");
  },
});
