import * as v from "valibot";
import { announce, describeAnnouncement, show } from "./announcement.ts";
import { rollFormula } from "./formula.ts";
import { line, uuids, wholeNumber } from "./input.ts";
import { sendIntent, UNITS, type Intent, type Unit } from "./intents.ts";
import type { Play } from "./play.ts";
import { defineProcedure, type Startable } from "./rulebook.ts";
import { Refusal, say, type Text } from "./text.ts";
import type { Doc } from "./world.ts";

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

/** Those whom the asker names, all of whom must be hers. */
export function requireOwn(play: Play, actors: readonly string[]): Doc[] {
  const docs = play.requireSome(actors);
  const foreign = docs.find(({ uuid }) => !play.owns(uuid));
  if (foreign) throw new Refusal("PRIMROSE.Refused.NotYours", { name: foreign.name });
  return docs;
}

async function rollAmount(play: Play, amount: number | string): Promise<number> {
  if (typeof amount === "number") return amount;
  const { faces, sides, bonus, total } = await rollFormula(play.dice, amount);
  const modifiers = bonus ? [{ value: bonus, source: amount }] : [];
  if (faces.length) show(play, { type: "dice", faces, sides, total, modifiers });
  return Math.max(0, total);
}

type Dealt = { amount: number; unit: Unit | undefined; label: Text };

const INTENTS = {
  harm: ({ amount, unit = "hitPoints", label }: Dealt): Intent => ({
    type: "harm",
    amount,
    unit,
    cause: { id: "harm", label, physical: true, harmsOnlyLiving: false },
    price: false,
  }),
  healing: ({ amount, unit }: Dealt): Intent => ({ type: "heal", amount, unit }),
  xp: ({ amount }: Dealt): Intent => ({ type: "gainXp", amount }),
};

export function deal(play: Play, doc: Doc, what: keyof typeof INTENTS, dealt: Dealt): void {
  const { amount, unit = play.rulebook.kinds[doc.type]?.unit } = dealt;
  const most = what === "xp" || unit === "hitPoints" ? MAX_AMOUNT : MAX_BLOWS;
  if (amount > most) throw new Refusal("PRIMROSE.Deal.TooMuch", { amount, most, name: doc.name });
  if (amount) sendIntent(play, doc, INTENTS[what]({ ...dealt, unit }));
}

function defineDeal(what: keyof typeof INTENTS, img: string): Startable<DealInput> {
  return defineProcedure(dealInput, {
    id: `common.${what}`,
    openTable: true,

    async start(play, { actors, reason, unit, ...input }) {
      const docs = requireOwn(play, actors);
      const title = announce(play, say(`PRIMROSE.Deal.Title.${what}`), img, reason);
      const amount = await rollAmount(play, input.amount);
      for (const doc of docs) deal(play, doc, what, { amount, unit, label: reason || title });
      return title;
    },

    describe: describeAnnouncement,
  });
}

export const dealHarm = defineDeal("harm", "systems/primrose/icons/bleeding-wound.svg");
export const dealHealing = defineDeal("healing", "systems/primrose/icons/healing.svg");
export const dealXp = defineDeal("xp", "systems/primrose/icons/laurel-crown.svg");
