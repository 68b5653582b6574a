import type { Choice, Chooser, Option } from "../common/choice.ts";
import type { Play } from "../common/play.ts";
import { defineSequel } from "../common/rulebook.ts";
import { say } from "../common/text.ts";
import { distinct, refTo, type Ref, type World } from "../common/world.ts";
import { bondCount, bondsOf, bondsOn, spendBonds } from "./bonds.ts";
import { answeredCause, causeFields } from "./causes.ts";
import { BITCH, isBroken, refuseIfBroken } from "./character.ts";
import { boostsFor, possibleEffects, reachesParty, type Boost } from "./move.ts";
import { tierOf, TIERS, type Tier } from "./odds.ts";
import { tierName } from "./roll-card.ts";
import { bondModifier } from "./roll-setup.ts";
import { currentRoll, record, type RollState } from "./roll-state.ts";

/** What may still change a roll after the dice, until its first consequence lands. */

type Spend = "help" | "hinder" | "roll" | Boost;

const spendOnRoll = defineSequel<{ holder: Ref; on: Ref }>(
  "dungeon-bitches.spendOnRoll",
  (play, { holder, on }, answer) => {
    const use = answer.option as Spend;
    spendBonds(play, holder, on, 1, say(`PRIMROSE.Spend.Use.${use}`));
    if (use === "heal" || use === "hurt") record(play, { type: "boost", boost: use, on: on.uuid, count: 1 });
    else record(play, { type: "modifier", modifier: bondModifier(use === "hinder" ? -1 : 1, holder.name) });
  },
);

function picked(play: Play, uuid: string | boolean | undefined): Ref {
  const doc = play.require(String(uuid));
  refuseIfBroken(doc);
  return refTo(doc);
}

const nameTarget = defineSequel("dungeon-bitches.nameTarget", (play, _, { values }) => {
  const target = picked(play, values.who);
  record(play, { type: "target", target });
  play.note(say("PRIMROSE.Note.Target", { name: target.name }));
});

const addCompanion = defineSequel("dungeon-bitches.addCompanion", (play, _, { values }) => {
  const companion = picked(play, values.who);
  record(play, { type: "companion", companion });
  play.note(say("PRIMROSE.Note.Companion", { name: companion.name }));
});

const override = defineSequel("dungeon-bitches.override", (play, _, { option }) => {
  const tier = option as Tier;
  record(play, { type: "override", tier: tier === tierOf(currentRoll(play).total) ? undefined : tier });
  play.note(say("PRIMROSE.Note.Override", { tier: tierName(tier) }));
});

const nameCause = defineSequel("dungeon-bitches.nameCause", (play, _, answer) => {
  const cause = answeredCause(answer);
  record(play, { type: "cause", cause });
  play.note(say("PRIMROSE.Note.Cause", { cause: cause.label }));
});

export const adjustmentSequels = [spendOnRoll, nameTarget, addCompanion, override, nameCause];

function standing(chooser: Chooser, choice: Omit<Choice, "choosers" | "wants" | "standing">): Choice {
  return { ...choice, choosers: [chooser], wants: "one", standing: true };
}

function spendChoice(world: World, holder: Ref, on: Ref, uses: Spend[], needs: string[] = []): Choice[] {
  const doc = world.read(holder.uuid);
  const held = bondsOn(doc, on.uuid);
  if (!held || isBroken(doc)) return [];
  const options = uses.map((id): Option => ({ id, label: say(`PRIMROSE.Spend.Option.${id}`) }));
  const prompt = say("PRIMROSE.Spend.Prompt", { name: holder.name, other: on.name, bonds: bondCount(held) });
  const next = spendOnRoll.with({ holder, on });
  return [standing(holder, { id: `spend ${holder.uuid} ${on.uuid}`, prompt, options, next, needs })];
}

function spendChoices({ roller, targets, move, outcome }: RollState, world: World): Choice[] {
  // Unlinked tokens are not in the directory, so look also at those whom she is dealing with.
  const near = [...targets.map(({ ref }) => ref), ...bondsOf(world.read(roller.uuid))].flatMap(
    ({ uuid }) => world.read(uuid) ?? [],
  );
  const holders = distinct(
    [...world.actors(), ...near].filter((doc) => doc.uuid !== roller.uuid && bondsOn(doc, roller.uuid)),
  );
  const boosts = move && outcome ? boostsFor(move, [outcome]) : [];
  return [
    ...targets.flatMap(({ ref, step }) => spendChoice(world, roller, ref, ["roll", ...boosts], [step])),
    ...holders.flatMap((holder) => spendChoice(world, refTo(holder), roller, ["help", "hinder"])),
  ];
}

function castChoices({ roller, target, targets, party, move, outcome }: RollState, world: World): Choice[] {
  if (!move || !outcome) return [];
  const except = [...party, ...targets.map(({ ref }) => ref)].map(({ uuid }) => uuid);
  const pick = (id: "target" | "companion", next: Choice["next"], types?: string[]): Choice => {
    const label = say(`PRIMROSE.Roll.Add.${id}`);
    const options = [{ id, label, requires: ["who"] }];
    return standing(roller, {
      id,
      prompt: "",
      options,
      fields: [{ id: "who", type: "actor", label, except, types }],
      next,
    });
  };
  // Even where nothing happens to a target, naming one lets her spend a Bond against them.
  const maySpend = move.target !== "none" && bondsOf(world.read(roller.uuid)).length > 0;
  const lacksTarget = !target && (maySpend || possibleEffects(move, outcome).some(({ who }) => who === "target"));
  return [
    ...(lacksTarget || move.target === "several" ? [pick("target", nameTarget.with(null))] : []),
    ...(reachesParty(move, [outcome]) ? [pick("companion", addCompanion.with(null), [BITCH])] : []),
  ];
}

function gmChoices({ move, outcome, tier }: RollState): Choice[] {
  const tiers = TIERS.filter((other) => other !== tier).map((id) => ({ id, label: tierName(id) }));
  const canHurt =
    move &&
    outcome &&
    !outcome.setsStake &&
    possibleEffects(move, outcome).some(({ type }) => type === "hurt" || type === "endure");
  const causeChoice = standing("gm", {
    id: "cause",
    prompt: say("PRIMROSE.Roll.NameCause"),
    options: [{ id: "set", label: say("PRIMROSE.Roll.SetCause") }],
    fields: causeFields(move?.cause),
    next: nameCause.with(null),
  });
  return [
    standing("gm", {
      id: "override",
      prompt: say("PRIMROSE.Roll.Override"),
      options: tiers,
      next: override.with(null),
    }),
    ...(canHurt ? [causeChoice] : []),
  ];
}

export function adjustmentChoices(state: RollState, world: World): Choice[] {
  return [...spendChoices(state, world), ...castChoices(state, world), ...gmChoices(state)];
}
