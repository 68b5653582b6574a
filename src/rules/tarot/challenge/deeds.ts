import { show } from "../../common/announcement.ts";
import { GMS_ONLY } from "../../common/audience.ts";
import { requireAmong, type Held } from "../../common/items.ts";
import type { Play } from "../../common/play.ts";
import { listOf, Refusal, say } from "../../common/text.ts";
import { adventurerOf, denizenOf } from "../adventurer.ts";
import { askToJudgeBid } from "../adventurers/lore.ts";
import { dress } from "../adventurers/remedies.ts";
import { barToCasting, payToCast, workSpell } from "../adventurers/spells.ts";
import { faceOf, SUITS } from "../cards.ts";
import { effectName, EFFECTS, endEffect, hasEffect } from "../effects.ts";
import { testFate } from "../fate.ts";
import { gearOf, isUsable, spellsOf, type Gear } from "../items.ts";
import { hasTrait } from "../traits.ts";
import { gearById, heldBy } from "./arms.ts";
import { contestAll, reckon } from "./contest.ts";
import { wayWith } from "./gear-actions.ts";
import type { Move, Way } from "./move.ts";
import { disengage, engagedWith } from "./positions.ts";
import { inflict } from "./riposte.ts";
import type { Figure } from "./state.ts";
import { tellOfMove } from "./triggers.ts";
import { rulesOf } from "./weapon-traits.ts";

/** The actions that need no file of their own. */

function leaveToTable(play: Play, { action }: Move): void {
  show(play, { type: "text", text: say(`PRIMROSE.Challenge.Hint.${action.id}`) });
  show(play, { type: "text", text: say("PRIMROSE.Challenge.Fiction") });
}

/** One of a suit has a value, for the GM to judge it by. */
export function fiction(play: Play, move: Move): void {
  if (move.action.suit) reckon(play, move);
  else show(play, { type: "cards", faces: [faceOf(move.card)], modifiers: [] });
  leaveToTable(play, move);
}

export function avoid(play: Play, move: Move): void {
  disengage(play, move.by);
  tellOfMove(play, move.by);
  fiction(play, move);
}

/** Moving off without Avoiding. */
export function run(play: Play, move: Move): void {
  const foes = engagedWith(play.draft, move.by).map(({ doc }) => doc.name);
  avoid(play, move);
  if (!foes.length) return;
  play.warnings.push(say("PRIMROSE.Challenge.Warn.Parting", { name: move.by.doc.name, foes: listOf(foes) }));
  inflict(play, move.by, say("PRIMROSE.Challenge.Parting", { foes: listOf(foes) }), { amount: foes.length });
}

/** Only the GM is told the Morale. An adventurer has none, and her player says how she takes it. */
export function banter(play: Play, move: Move): void {
  const value = reckon(play, move);
  for (const { doc } of move.targets) {
    const morale = denizenOf(doc)?.morale;
    if (morale === undefined) continue;
    const label = say(value > morale ? "PRIMROSE.Challenge.Outcome.Swayed" : "PRIMROSE.Challenge.Outcome.Unmoved", {
      name: doc.name,
    });
    show(play, { type: "outcome", tone: value > morale ? "good" : "bad", label, text: "" });
    play.note(say("PRIMROSE.Challenge.Note.Morale", { name: doc.name, morale }), undefined, GMS_ONLY);
  }
  leaveToTable(play, move);
}

export function itemWays({ doc }: Figure): Way[] {
  const isAtHand = (item: Held<Gear>): boolean =>
    heldBy(doc).some(({ _id }) => _id === item._id) ||
    (isUsable(item.system) && rulesOf(item).some((rule) => rule.worksStowed?.(doc)));
  return gearOf(doc)
    .filter(isAtHand)
    .map((item) => ({
      ...wayWith(item),
      obstacle: rulesOf(item)
        .map((rule) => rule.useObstacle?.(doc, item))
        .find(Boolean),
    }));
}

export async function useItem(play: Play, move: Move): Promise<void> {
  const item = gearById(move.by.doc, move.way);
  const rule = rulesOf(item).find((each) => !!each.use);
  if (item && rule?.use) return rule.use(play, move, item);
  if (item && hasTrait(item.system, "poultice")) {
    const [patient] = move.targets;
    if (!patient) throw new Refusal("PRIMROSE.Challenge.Refused.NoTarget");
    dress(play, move.by.doc, item, patient.doc);
    return;
  }
  contestAll(play, move);
  leaveToTable(play, move);
}

export function spellWays({ doc }: Figure): Way[] {
  return spellsOf(doc).map((spell) => ({ ...wayWith(spell), obstacle: barToCasting(doc) }));
}

/** A foe's Initiative takes the place of the Wands test. */
export function incant(play: Play, move: Move): void {
  const {
    by: { doc },
    way,
    targets,
  } = move;
  const spell = requireAmong(spellsOf(doc), way, doc);
  payToCast(
    play,
    doc,
    targets.map((target) => target.doc),
  );
  const taken = contestAll(play, move, hasEffect(doc, "deafen") ? [{ value: -1, source: effectName("deafen") }] : []);
  if (targets.length && !taken.length) return;
  workSpell(
    play,
    doc,
    spell,
    taken.map((target) => target.doc),
  );
  const { wounds, heals, effect } = spell.system;
  if (!wounds && !heals && !effect) leaveToTable(play, move);
}

export function recover(play: Play, { by, way }: Move): void {
  for (const effect of EFFECTS) if (effect === way) endEffect(play, by.doc, effect);
}

export function loreWays({ doc }: Figure): Way[] {
  const lore = adventurerOf(doc)?.lore;
  return lore
    ? [{ id: "", label: "", obstacle: lore.value ? undefined : say("PRIMROSE.Lore.NoneLeft", { name: doc.name }) }]
    : [];
}

export function bidLore(play: Play, move: Move): void {
  fiction(play, move);
  askToJudgeBid(play, move.by.doc);
}

/** The card only buys the attempt: the test draws afresh. */
export async function tryFate(play: Play, { by, way, favors, named }: Move): Promise<void> {
  for (const suit of SUITS) if (suit === way) await testFate(play, by.doc, { suit, favors }, named);
}
