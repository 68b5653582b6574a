import type { Cause, Scale } from "../common/intents.ts";
import type { Play } from "../common/play.ts";
import { say, type Text } from "../common/text.ts";
import type { Doc } from "../common/world.ts";
import { monsterOf, type Immunity } from "./monster.ts";

/** What harm is made of, and the monsters that shrug it off. */

export const NATURES = ["physical", "poison", "pain", "cold", "drowning", "spirit"] as const;
export type Nature = (typeof NATURES)[number];

const BODILESS: readonly Nature[] = ["pain", "spirit"];

export function causeNamed(
  label: Text,
  { magical, nature = "physical" }: { magical: boolean; nature?: Nature },
): Cause {
  const plain = magical ? "magic" : "other";
  const id = nature === "physical" || nature === "spirit" ? plain : nature;
  return { id, label, physical: !BODILESS.includes(nature), harmsOnlyLiving: false, magical };
}

function isMagical({ id, magical }: Cause): boolean {
  return magical ?? id === "magic";
}

function immunityTo(doc: Doc, cause: Cause): Immunity | undefined {
  const immune = monsterOf(doc)?.immune;
  const named = (["poison", "pain", "cold", "drowning"] as const).find((id) => id === cause.id && immune?.[id]);
  return named ?? (immune?.mundane && cause.physical && !isMagical(cause) ? "mundane" : undefined);
}

/** Whether it is immune. If so, the card says why. */
export function shrugsOff(play: Play, doc: Doc, cause: Cause): boolean {
  const immunity = immunityTo(doc, cause);
  if (!immunity) return false;
  const values = { name: doc.name, cause: cause.label, immunity: say(`PRIMROSE.Nature.Immunity.${immunity}`) };
  play.note(say("PRIMROSE.Nature.Immune", values), doc);
  return true;
}

export const halvedMagic: Scale = (_play, doc, intent) => {
  if (intent.type !== "harm" || !monsterOf(doc)?.halvesMagic) return undefined;
  const { cause } = intent;
  return cause.physical && isMagical(cause) ? { factor: 0.5, source: say("PRIMROSE.Nature.Halved") } : undefined;
};
