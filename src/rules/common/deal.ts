import * as v from "valibot";
import { announce, describeAnnouncement, show } from "./announcement.ts";
import { rollFormula } from "./formula.ts";
import { line, uuids, wholeNumber } from "./input.ts";
import { sendIntent, UNITS, type Intent, type Unit } from "./intents.ts";
import type { Play } from "./play.ts";
import { defineProcedure, type Startable } from "./rulebook.ts";
import { Refusal, say, type Text } from "./text.ts";

/** Harm, healing and experience that no rule has caused, for anyone of any game. */

export const MAX_AMOUNT = 1_000_000;

/** Hurt and Wounds become dice for someone who has hit points, and one throw has only so many. */
const MAX_BLOWS = 100;

const dealInput = v.object({
  actors: uuids,
  /** A number, or dice that are rolled once for them all. */
  amount: v.union([wholeNumber(0, MAX_AMOUNT), line]),
  /** Without it, each takes the amount in her own. */
  unit: v.optional(v.picklist(UNITS)),
  reason: v.optional(line, ""),
});

export type DealInput = v.InferInput<typeof dealInput>;

async function amountOf(play: Play, amount: number | string): Promise<number> {
  if (typeof amount === "number") return amount;
  const { faces, sides, bonus, total } = await rollFormula(play.dice, amount);
  const modifiers = bonus ? [{ value: bonus, source: amount }] : [];
  if (faces.length) show(play, { type: "dice", faces, sides, total, modifiers });
  return Math.max(0, total);
}

type Dealt = { amount: number; unit: Unit | undefined; label: Text };

function defineDeal(name: string, img: string, intentFor: (dealt: Dealt) => Intent): Startable<DealInput> {
  return defineProcedure(dealInput, {
    id: `common.${name}`,
    openTable: true,

    async start(play, { actors, reason, ...input }) {
      const docs = actors.map((each) => play.require(each));
      if (!docs.length) throw new Refusal("PRIMROSE.Refused.Nobody");
      const foreign = docs.find(({ uuid }) => !play.owns(uuid));
      if (foreign) throw new Refusal("PRIMROSE.Refused.NotYours", { name: foreign.name });

      const title = announce(play, say(`PRIMROSE.Deal.Title.${name}`), img, reason);
      const amount = await amountOf(play, input.amount);
      for (const doc of docs) {
        const unit = input.unit ?? play.rulebook.kinds[doc.type]?.unit;
        const intent = intentFor({ amount, unit, label: reason || title });
        const most = intent.type === "gainXp" || unit === "hitPoints" ? MAX_AMOUNT : MAX_BLOWS;
        if (amount > most) throw new Refusal("PRIMROSE.Deal.TooMuch", { amount, most, name: doc.name });
        if (amount) sendIntent(play, doc, intent);
      }
      return title;
    },

    describe: describeAnnouncement,
  });
}

export const dealHarm = defineDeal("harm", "systems/primrose/icons/bleeding-wound.svg", ({ amount, unit, label }) => ({
  type: "harm",
  amount,
  unit: unit ?? "hitPoints",
  cause: { id: "harm", label, physical: true, harmsOnlyLiving: false },
  price: false,
}));

export const dealHealing = defineDeal("healing", "systems/primrose/icons/healing.svg", ({ amount, unit }) => ({
  type: "heal",
  amount,
  unit,
}));

export const dealXp = defineDeal("xp", "systems/primrose/icons/laurel-crown.svg", ({ amount }) => ({
  type: "gainXp",
  amount,
}));
