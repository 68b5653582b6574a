import type { Assault } from "./assaults.ts";
import type { Range } from "./changes.ts";
import type { SequelCall } from "./choice.ts";
import { noteConversion, rollHitPoints } from "./conversion.ts";
import type { Mortal } from "./hazards.ts";
import type { Modifier } from "./parts.ts";
import type { Play } from "./play.ts";
import type { Reveller } from "./revels.ts";
import { listOf, say, type Text } from "./text.ts";
import type { Doc, Ref } from "./world.ts";

/** `magical` is for magic that goes by another `id`, such as a spell's cold. */
export type Cause = { id: string; label: Text; physical: boolean; harmsOnlyLiving: boolean; magical?: boolean };

export const UNITS = ["hitPoints", "hurt", "wounds"] as const;
export type Unit = (typeof UNITS)[number];

/** A price is harm that she chose. Nothing softens or scales it. */
export type Harm = {
  type: "harm";
  amount: number;
  unit: Unit;
  cause: Cause;
  price: boolean;
  /** For those who count Wounds. Anyone else takes the plain amount. */
  piercing?: boolean;
  critical?: boolean;
};
/** With no `unit`, it is in her own. */
export type Heal = { type: "heal"; amount: number; unit?: Unit };
export type GainXp = { type: "gainXp"; amount: number };

/** In words that belong to no game. Each says which of its attributes or saves answers. */
export const FEATS = ["strength", "endurance", "agility", "wits", "will", "charm"] as const;
export const SAVES = ["poison", "breath", "paralysis", "magic"] as const;
export type Feat = (typeof FEATS)[number];
export type Against = Feat | (typeof SAVES)[number];

/** `modifier` is in d20 terms. */
export type Check = { type: "check"; against: Against; modifier?: Modifier };

/** What a hazard or a move wants of a character, in terms that every game can answer. */
export type Intent = Harm | Heal | GainXp;

/** How one type of actor answers intents. It may ask further choices through the play. */
export interface Kind {
  /** The bounds of a number under her `system`. */
  range(doc: Doc, path: string): Range;
  /** What she counts harm in, if she counts it. */
  unit?: Unit;
  /** The amount in her own game's unit. Dice for hit points have been rolled already. */
  convert(intent: Intent): number;
  resolve(play: Play, doc: Doc, intent: Intent): void;
  /** Whether she passes. */
  check(play: Play, doc: Doc, check: Check): Promise<boolean>;
  /** The name of what she would roll or draw. Without it, nobody can ask her to. */
  answersWith?(against: Against): Text;
  /** A check on which her rules give her a choice. It ends by calling `concludeCheck`, perhaps in a later step. */
  awaitCheck?(play: Play, doc: Doc, check: Check, then: SequelCall): Promise<void>;
  /** How she meets an attack from another game, in place of its roll to hit. */
  defend?(play: Play, doc: Doc, assault: Assault): void;
  /** Scaled experience is not rounded for her. */
  keepsXpFractions?: boolean;
  /** How she meets the lasting hazards of a place. Without it, they leave her unaffected. */
  mortal?: Mortal;
  /** How she meets a night out. Without it, drink leaves her unaffected. */
  reveller?: Reveller;
}

export type Factor = { factor: number; source: Text };

/** Something in the world that may multiply an intent's amount. */
export type Scale = (play: Play, doc: Doc, intent: Intent) => Factor | undefined;

export function factorsOn(play: Play, doc: Doc, intent: Intent): Factor[] {
  return play.rulebook.scales.flatMap((scale) => scale(play, doc, intent) ?? []);
}

/** The one pipeline for amounts: convert, scale, round once. Scaling never brings an amount down to nothing. */
function finalAmount(play: Play, kind: Kind, doc: Doc, intent: Intent): number {
  const from = kind.convert(intent);
  noteConversion(play, doc, intent, from);
  if (from <= 0 || (intent.type === "harm" && intent.price)) return from;
  const factors = factorsOn(play, doc, intent);
  const scaled = factors.reduce((amount, { factor }) => amount * factor, from);
  const to = intent.type === "gainXp" && kind.keepsXpFractions ? scaled : Math.max(1, Math.floor(scaled));
  if (factors.length) {
    const sources = listOf(factors.map((values) => say("PRIMROSE.Scale.Factor", values)));
    play.note(say(`PRIMROSE.Scale.Note.${intent.type}`, { name: doc.name, sources, from, to }), doc);
  }
  return to;
}

/** Gives nothing for someone who is gone or has no rules to answer with. She is named on the card. */
export function recipient(play: Play, who: Ref): { doc: Doc; kind: Kind } | undefined {
  const doc = play.find(who);
  const kind = doc && play.rulebook.kinds[doc.type];
  if (doc && !kind) play.note(say("PRIMROSE.Note.Unaffected", { name: doc.name }));
  return kind && { doc, kind };
}

export function sendIntent(play: Play, who: Ref, intent: Intent): void {
  const to = recipient(play, who);
  if (!to) return;
  const { doc, kind } = to;
  if (kind.unit === "hitPoints" && intent.type !== "gainXp" && intent.unit && intent.unit !== kind.unit) {
    const { unit, amount } = intent;
    if (amount < 1) return;
    play.afterwards(async () => {
      sendIntent(play, who, { ...intent, unit: "hitPoints", amount: await rollHitPoints(play, doc, unit, amount) });
    });
  } else kind.resolve(play, doc, { ...intent, amount: finalAmount(play, kind, doc, intent) });
}

/** For a rule that has just healed one thing of her choosing. Whatever multiplies healing heals the rest. */
export function multiplyHealing(play: Play, who: Ref): void {
  const [to, intent] = [recipient(play, who), { type: "heal", amount: 1 } as const];
  const amount = to ? finalAmount(play, to.kind, to.doc, intent) - 1 : 0;
  if (amount > 0) to?.kind.resolve(play, to.doc, { ...intent, amount });
}

/** Someone who is gone, or has no rules to answer with, is named on the card and passes. */
export async function askCheck(play: Play, who: Ref, check: Check): Promise<boolean> {
  const to = recipient(play, who);
  return to ? to.kind.check(play, to.doc, check) : true;
}
