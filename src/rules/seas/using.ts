import * as v from "valibot";
import { announce, describeAnnouncement, show } from "../common/announcement.ts";
import { afterCheck, putCheck } from "../common/checks.ts";
import { spanInWords, UNITS } from "../common/clock.ts";
import { rollFormula } from "../common/formula.ts";
import { afflict, COMA, mortalOf, suffers, viewOf } from "../common/hazards.ts";
import { line, uuid } from "../common/input.ts";
import { sendIntent } from "../common/intents.ts";
import type { Held } from "../common/items.ts";
import type { Play } from "../common/play.ts";
import { defineProcedure } from "../common/rulebook.ts";
import { Refusal, say } from "../common/text.ts";
import type { Doc, Ref } from "../common/world.ts";
import { requireFree, requireSound } from "./cargo.ts";
import { berthOf, changeBerth, homeVessel } from "./crew.ts";
import { DEPENDENCE, digest } from "./eating.ts";
import { isAimed, isEaten, type Good } from "./good.ts";
import { unstow } from "./stow.ts";

/** She eats one now: a stack's `item` from the hold, or a `good` straight from the sea. Food counts as her next meal. */
export const eat = defineProcedure(v.union([v.object({ item: line }), v.object({ good: line })]), {
  id: "seas.eat",

  async start(play, input) {
    const [who, { doc, ship }] = [play.require(play.home.uuid), homeVessel(play)];
    const berth = berthOf(ship, who);
    if (!berth) throw new Refusal("PRIMROSE.Crew.Refused.NoSailor", { name: who.name });
    const found = "item" in input ? requireSound(play, doc, input.item) : await requireFree(play, doc, input.good);
    const good = "item" in input ? found : { ...found, system: { ...found.system, gathered: play.draft.time } };
    if (!isEaten(good.system)) throw new Refusal("PRIMROSE.Good.Refused.NoFood", { name: good.name });
    if ("item" in input) unstow(play, doc, good, 1);

    announce(play, good.name, good.img ?? doc.img, say("PRIMROSE.Good.Takes", { name: who.name }));
    const nourishes = good.system.effect === "nectar" || !suffers(viewOf(play), who, DEPENDENCE);
    if (good.system.food && nourishes && !berth.hasEaten) {
      changeBerth(play, doc, berth, { hasEaten: true });
      play.note(say("PRIMROSE.Good.Note.NextMeal", { name: who.name }), doc);
    }
    await digest(play, doc, good, { crew: [who], hands: 0 });
    return good.name;
  },

  describe: describeAnnouncement,
});

type Dose = Pick<Good, "effect" | "roll"> & { name: string; isUnholy: boolean };

async function takeEffect(play: Play, { name, effect, roll, isUnholy }: Dose, target: Ref): Promise<void> {
  const { faces, sides, total } = await rollFormula(play.dice, roll);
  const isDoubled = effect === "toxin" && isUnholy;
  const amount = Math.max(1, total) * (isDoubled ? 2 : 1);
  const damage = isDoubled ? "PRIMROSE.Attack.DoubleDamage" : "PRIMROSE.Attack.Damage";
  const label = say(effect === "coma" ? "PRIMROSE.Good.Hours" : damage);
  show(play, { type: "dice", label, faces, sides, total: amount, modifiers: [] });
  if (effect === "coma") {
    const length = amount * UNITS.hours;
    const what = say("PRIMROSE.Good.Note.Coma", { name: target.name, span: spanInWords(length) });
    afflict(play, target, { key: COMA, length }, what);
  } else {
    const id = effect === "poison" ? "poison" : "holy";
    const cause = { id, label: name, physical: false, harmsOnlyLiving: effect === "poison" };
    sendIntent(play, target, { type: "harm", amount, unit: "hitPoints", cause, price: false });
  }
}

export const afterDose = afterCheck<Dose>("seas.afterDose", async (play, { who, passed }, dose) => {
  if (!passed) await takeEffect(play, dose, who);
});

async function strike(play: Play, { name, system }: Held<Good>, target: Doc, isUnholy: boolean): Promise<void> {
  const { effect, roll } = system;
  const dose = { name, effect, roll, isUnholy };
  const isImmune = effect === "holyWater" ? !isUnholy : effect !== "toxin" && mortalOf(play, target)?.isUndead(target);
  if (isImmune) play.note(say("PRIMROSE.Note.Unaffected", { name: target.name }));
  else if (effect === "holyWater") await takeEffect(play, dose, target);
  else await putCheck(play, target, { type: "check", against: "poison" }, afterDose.with(dose));
}

/** One dose that has reached its mark, by a blade, a cup or a throw. The undead are always unholy. */
export const useDose = defineProcedure(v.object({ item: line, target: uuid, unholy: v.optional(v.boolean(), false) }), {
  id: "seas.useDose",

  async start(play, input) {
    const { doc } = homeVessel(play);
    const [good, target] = [requireSound(play, doc, input.item), play.require(input.target)];
    if (!isAimed(good.system)) throw new Refusal("PRIMROSE.Good.Refused.NoDose", { name: good.name });
    if (mortalOf(play, target)?.isDead(target)) throw new Refusal("PRIMROSE.Vitals.AlreadyDead", { name: target.name });
    unstow(play, doc, good, 1);
    announce(play, good.name, good.img ?? doc.img, say("PRIMROSE.Good.UsedOn", { name: target.name }));
    await strike(play, good, target, input.unholy || !!mortalOf(play, target)?.isUndead(target));
    return good.name;
  },

  describe: describeAnnouncement,
});
