import { sum } from "../common/dice.ts";
import type { Play } from "../common/play.ts";
import { defineProcedure } from "../common/rulebook.ts";
import { Refusal, say, signed, type Text } from "../common/text.ts";
import { refTo, type Doc, type ItemData } from "../common/world.ts";
import { spendBonds } from "./bonds.ts";
import { refuseIfBroken, requireCharacter, statName } from "./character.ts";
import { consequenceChoices } from "./consequences.ts";
import { BOOSTS, boostsFor, findMove, rulesOf, type Move } from "./move.ts";
import { adjustmentChoices } from "./roll-adjustments.ts";
import { describeRoll } from "./roll-card.ts";
import { forwardModifier, forwardUsed, gatherModifiers, rollInput, type RollSetup } from "./roll-setup.ts";
import { record, rollState } from "./roll-state.ts";
import { ROLL, type RollTerms } from "./roll-terms.ts";

function moveItem(roller: Doc, key: string | undefined): ItemData | undefined {
  const item = key === undefined ? undefined : findMove(roller, key);
  if (key !== undefined && !item) throw new Refusal("PRIMROSE.Refused.NoSuchMove", { name: roller.name, move: key });
  return item;
}

function chooseTarget(play: Play, setup: RollSetup, move: Move | undefined, title: Text): Doc | undefined {
  const target = setup.target && move?.target !== "none" ? play.require(setup.target) : undefined;
  if (!target && move?.target === "required") throw new Refusal("PRIMROSE.Refused.NeedsTarget", { move: title });
  if (!target) return undefined;
  if (target.uuid === play.home.uuid) throw new Refusal("PRIMROSE.Refused.OnHerself", { move: title });
  refuseIfBroken(target);
  record(play, { type: "target", target: refTo(target) });
  return target;
}

function gatherCompanions(play: Play, setup: RollSetup, target: Doc | undefined): void {
  for (const uuid of setup.companions) {
    if (uuid === play.home.uuid || uuid === target?.uuid) continue;
    const { doc } = requireCharacter(play, uuid);
    refuseIfBroken(doc);
    record(play, { type: "companion", companion: refTo(doc) });
  }
}

function spendBeforeDice(play: Play, { spend }: RollSetup, move: Move | undefined, target: Doc | undefined): void {
  if (!spend.roll && !spend.heal && !spend.hurt) return;
  if (!target) throw new Refusal("PRIMROSE.Refused.SpendNeedsTarget");
  if (spend.roll) spendBonds(play, play.home, target, spend.roll, say("PRIMROSE.Spend.Use.roll"));
  for (const boost of BOOSTS.filter((kind) => spend[kind])) {
    const use = say(`PRIMROSE.Spend.Use.${boost}`);
    if (!move || !boostsFor(move).includes(boost)) throw new Refusal("PRIMROSE.Refused.NoSuchBoost", { use });
    spendBonds(play, play.home, target, spend[boost], use);
    record(play, { type: "boost", boost, count: spend[boost] });
  }
}

/** A move, or a stat by itself. Its consequences wait on the card, since Bonds may still be spent after the dice. */
export const roll = defineProcedure(rollInput, {
  id: ROLL,

  async start(play, setup, invited) {
    const terms = (invited ?? {}) as RollTerms;
    const { doc, character } = requireCharacter(play, play.home.uuid);
    refuseIfBroken(doc);
    const item = moveItem(doc, invited ? terms.move : setup.move);
    const move = item && rulesOf(item);
    const stat = terms.stat ?? setup.stat ?? move?.stat;
    if (!stat) throw new Refusal("PRIMROSE.Refused.NeedsStat");
    const title = item?.name ?? statName(stat);

    const target = chooseTarget(play, setup, move, title);
    gatherCompanions(play, setup, target);
    spendBeforeDice(play, setup, move, target);
    if (terms.stake) {
      record(play, { type: "stake", amount: terms.stake.amount });
      record(play, { type: "cause", cause: terms.stake.cause });
    }
    for (const entry of forwardUsed(character, setup.keep)) {
      const { value, source } = forwardModifier(entry);
      play.draft.apply({ op: "removeEntry", uuid: doc.uuid, path: "forward", entry });
      play.note(say("PRIMROSE.Note.ForwardUsed", { name: doc.name, value: signed(value), source }), doc);
    }

    const modifiers = gatherModifiers(character, doc.name, stat, setup);
    const faces = await play.dice.roll({ count: 2, sides: 6, bonus: sum(modifiers.map(({ value }) => value)) });
    for (const modifier of modifiers) record(play, { type: "modifier", modifier });
    record(play, { type: "rolled", roller: refTo(doc), title, img: item?.img, stat, faces, move });
    return target ? say("PRIMROSE.Roll.TitleAt", { move: title, target: target.name }) : title;
  },

  choices(story, world) {
    const state = rollState(story);
    return [...consequenceChoices(state, story), ...(state.isLocked ? [] : adjustmentChoices(state, world))];
  },

  describe: (story) => describeRoll(rollState(story)),
});
