import { GMS_ONLY } from "../common/audience.ts";
import type { Option } from "../common/choice.ts";
import type { Harm } from "../common/intents.ts";
import { setOnItem, type Held } from "../common/items.ts";
import type { Play } from "../common/play.ts";
import { defineSequel } from "../common/rulebook.ts";
import { Refusal, say, type Text } from "../common/text.ts";
import { refTo, type Doc, type Ref } from "../common/world.ts";
import { adventurerOf, conditionName, denizenOf, setCondition, type Condition, type Denizen } from "./adventurer.ts";
import { shakeConcentration } from "./adventurers/concentration.ts";
import { platingWays } from "./augments/plating.ts";
import { gearOf, isInUse, MOST_WOUNDED_TALENTS, notch, talentsOf, type Gear } from "./items.ts";
import { WATCHERS } from "./watchers.ts";

/** Piercing cannot be notched away, and skips Defense. Critical goes straight to the worst that is left. */
export type Wounds = { amount: number; cause: Text; piercing?: boolean; critical?: boolean };

type Way = Option & { take(play: Play): void };

const PROTECTIVE: readonly string[] = ["armour", "helm", "shield"];

/** The most that a spell or the GM deals at once. */
export const MOST_WOUNDS = 20;

/** The intent that deals these Wounds to anyone, of any game. */
export function harmOf({ cause, ...wounds }: Wounds): Harm {
  return {
    type: "harm",
    unit: "wounds",
    price: false,
    cause: { id: "wounds", label: cause, physical: true, harmsOnlyLiving: false },
    ...wounds,
  };
}

/** Whatever can take a notch in her place. */
export function protectionOf(doc: Doc): Held<Gear>[] {
  return gearOf(doc).filter(
    ({ system }) => PROTECTIVE.includes(system.kind) && isInUse(system) && system.durability > 0,
  );
}

function mark(play: Play, doc: Doc, condition: Condition): void {
  if (condition === "dead") play.warnings.push(say("PRIMROSE.Vitals.Kills", { name: doc.name }));
  setCondition(play, doc, condition, true);
}

/** Every legal way for her to take one Wound now. */
export function waysToTake(doc: Doc, piercing = false): Way[] {
  const conditions = adventurerOf(doc)?.conditions;
  if (!conditions || conditions.dead) return [];
  const marking = (id: Condition): Way => ({
    id,
    label: conditionName(id),
    take(play) {
      mark(play, doc, id);
    },
  });
  if (conditions.deathsDoor) return [marking("dead")];
  if (conditions.injured) return [marking("deathsDoor")];

  const talents = talentsOf(doc);
  const hasRoom = talents.filter(({ system }) => system.wounded).length < MOST_WOUNDED_TALENTS;
  return [
    ...(piercing ? [] : protectionOf(doc)).map((item): Way => ({
      id: item._id,
      label: say("PRIMROSE.Wound.Notch", { item: item.name }),
      take(play) {
        notch(play, doc, item);
      },
    })),
    ...(piercing ? [] : platingWays(doc)),
    ...talents
      .filter(({ system }) => hasRoom && !system.wounded)
      .map((talent): Way => ({
        id: talent._id,
        label: say("PRIMROSE.Wound.Talent", { talent: talent.name }),
        take(play) {
          setOnItem(play, doc, talent, "wounded", true);
          play.note(say("PRIMROSE.Wound.Note.Talent", { name: doc.name, talent: talent.name }), doc);
        },
      })),
    ...(conditions.staggered ? [] : [marking("staggered")]),
    marking("injured"),
    marking("deathsDoor"),
  ];
}

function tellWatchers(play: Play, doc: Doc): void {
  for (const watcher of WATCHERS) watcher.wounded?.(play, doc);
}

/** Another Wound may have landed since she was asked. If her answer is no longer legal, she is asked again. */
const takeWound = defineSequel<Wounds & { who: Ref }>("tarot.takeWound", (play, { who, ...wounds }, { option }) => {
  const doc = play.find(who);
  if (!doc) return;
  const way = waysToTake(doc, wounds.piercing).find(({ id }) => id === option);
  way?.take(play);
  if (way) tellWatchers(play, doc);
  else play.note(say("PRIMROSE.Wound.Note.Stale", { name: doc.name }));
  askHow(play, play.require(who.uuid), { ...wounds, amount: wounds.amount - (way ? 1 : 0) });
});

function askHow(play: Play, doc: Doc, wounds: Wounds): void {
  const { amount, cause, piercing } = wounds;
  const options = waysToTake(doc, piercing).map(({ id, label }) => ({ id, label }));
  if (amount < 1 || !options.length) {
    shakeConcentration(play, doc);
    return;
  }
  const kind = say(piercing ? "PRIMROSE.Wound.Piercing" : "PRIMROSE.Wound.Plain");
  play.ask({
    prompt: say(amount > 1 ? "PRIMROSE.Wound.HowFirst" : "PRIMROSE.Wound.How", { kind, cause, amount }),
    choosers: [refTo(doc)],
    wants: "one",
    options,
    next: takeWound.with({ ...wounds, who: refTo(doc) }),
  });
}

/** Everyone hears of the Wounds, and only the GM what is left. */
function woundDenizen(play: Play, doc: Doc, { health, defense }: Denizen, wounds: Wounds): void {
  const { amount, cause, piercing, critical } = wounds;
  const { uuid, name } = doc;
  const soaked = piercing || critical ? 0 : -play.draft.add({ uuid, path: "defense.value", by: -amount });
  const lost = -play.draft.add({ uuid, path: "health.value", by: critical ? -health.value : soaked - amount });
  const key = critical ? "Critical" : amount > 1 ? "Many" : "One";
  play.note(say(`PRIMROSE.Wound.Note.Takes.${key}`, { name, amount, cause }), doc);
  tellWatchers(play, doc);
  const left = { name, health: health.value - lost, defense: defense.value - soaked };
  play.note(say("PRIMROSE.Wound.Note.Left", left), doc, GMS_ONLY);
  if (lost && !left.health) play.note(say("PRIMROSE.Wound.Note.Falls", { name }), doc);
}

/** Rules send a `harm` intent, which ends here once it is converted and scaled. */
export function wound(play: Play, doc: Doc, wounds: Wounds): void {
  if (wounds.amount < 1) return;
  const [denizen, conditions] = [denizenOf(doc), adventurerOf(doc)?.conditions];
  if (denizen) woundDenizen(play, doc, denizen, wounds);
  else if (!conditions) throw new Refusal("PRIMROSE.Adventurer.Refused.NotOne", { name: doc.name });
  else if (conditions.dead) play.note(say("PRIMROSE.Vitals.AlreadyDead", { name: doc.name }));
  else if (wounds.critical) {
    mark(play, doc, conditions.deathsDoor ? "dead" : conditions.injured ? "deathsDoor" : "injured");
    tellWatchers(play, doc);
    shakeConcentration(play, play.require(doc.uuid));
  } else askHow(play, doc, wounds);
}

/** Heals one Wound, the gravest first. Stressed is in the way of all but Death's Door. Returns whether there was any. */
export function healOne(play: Play, who: Ref): boolean {
  const doc = play.require(who.uuid);
  const conditions = adventurerOf(doc)?.conditions;
  if (!conditions) {
    const healed = play.draft.add({ uuid: doc.uuid, path: "health.value", by: 1 }) > 0;
    if (healed) play.note(say("PRIMROSE.Vitals.Healed", { name: doc.name, amount: 1 }), doc);
    return healed;
  }
  if (conditions.dead) return false;
  if (setCondition(play, doc, "deathsDoor", false)) {
    setCondition(play, doc, "stressed", true);
    return true;
  }
  if (setCondition(play, doc, "stressed", false) || setCondition(play, doc, "injured", false)) return true;
  const talent = talentsOf(doc).find(({ system }) => system.wounded);
  if (!talent) return setCondition(play, doc, "staggered", false);
  setOnItem(play, doc, talent, "wounded", false);
  play.note(say("PRIMROSE.Wound.Note.TalentHealed", { name: doc.name, talent: talent.name }), doc);
  return true;
}

export const woundSequels = [takeWound];
