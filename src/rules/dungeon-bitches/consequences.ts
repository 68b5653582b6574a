import type { Choice, Chooser } from "../common/choice.ts";
import { upTo } from "../common/numbers.ts";
import type { Play, Story } from "../common/play.ts";
import { defineSequel } from "../common/rulebook.ts";
import { say } from "../common/text.ts";
import type { World } from "../common/world.ts";
import { answeredCause, causeFields } from "./causes.ts";
import { BITCH, BREAKING_POINT } from "./character.ts";
import { applyEffects } from "./effects.ts";
import { hookFor } from "./move-hooks.ts";
import { optionsOf, type Move, type MoveChoice, type MoveOption, type Outcome } from "./move.ts";
import { currentRoll, record, type RollState } from "./roll-state.ts";

/** An outcome's own effects land with whichever of its choices is answered first, or by themselves if it has none. */

function isAutomaticDue(state: RollState): boolean {
  const hasAny = !!state.outcome?.effects.length || !!hookFor(state);
  return hasAny && !state.automaticApplied;
}

function lock(play: Play, picked?: string): void {
  const state = currentRoll(play);
  const automatic = isAutomaticDue(state);
  record(play, { type: "consequence", automatic, picked });
  if (!automatic) return;
  applyEffects(play, state.outcome?.effects ?? [], state.roller);
  hookFor(state)?.(play, state);
}

const apply = defineSequel("dungeon-bitches.apply", (play) => {
  lock(play);
});

const setStake = defineSequel("dungeon-bitches.setStake", (play, _, answer) => {
  record(play, { type: "stake", amount: Number(answer.option) });
  record(play, { type: "cause", cause: answeredCause(answer) });
  lock(play);
});

const takeOption = defineSequel<MoveChoice>("dungeon-bitches.takeOption", (play, choice, { option, chooser }) => {
  const { move } = currentRoll(play);
  lock(play, `${choice.list} ${option}`);
  applyEffects(play, (move && optionsOf(move, choice)[Number(option)]?.effects) ?? [], chooser);
});

export const consequenceSequels = [apply, setStake, takeOption];

function stakeChoice({ tier, move, basis }: RollState): Choice {
  const amounts = upTo(BREAKING_POINT);
  return {
    id: `${tier} stake`,
    prompt: say("PRIMROSE.Roll.HowMuch"),
    choosers: ["gm"],
    wants: "one",
    options: amounts.map((amount) => ({ id: String(amount), label: say("PRIMROSE.Roll.HurtAmount", { amount }) })),
    fields: causeFields(move?.cause),
    next: setStake.with(null),
    needs: basis,
  };
}

function choosersOf({ roller, targets, party }: RollState, { by }: MoveChoice): Chooser[] {
  if (by === "party") return party;
  if (by === "self") return [roller];
  return by === "target" && targets.length ? targets.map(({ ref }) => ref) : ["gm"];
}

function suits({ when }: MoveOption, { roller, target }: RollState, world: World): boolean {
  if (when === "other") return target?.uuid !== roller.uuid;
  return when === "always" || !target || world.read(target.uuid)?.type !== BITCH;
}

function listChoices(state: RollState, move: Move, outcome: Outcome, story: Story, world: World): Choice[] {
  const idOf = (index: number): string => `${state.tier} ${String(index)}`;
  return outcome.choices.flatMap((choice, index): Choice[] => {
    // Someone who picks twice from one list is asked once at a time.
    const twin = outcome.choices.findLastIndex(
      (other, at) => at < index && other.by === choice.by && other.list === choice.list,
    );
    const earlier = twin < 0 ? undefined : story.settledBy(idOf(twin));
    if (twin >= 0 && !earlier) return [];
    const options = optionsOf(move, choice).flatMap((option, at) => {
      const isSpent = option.once && state.picked.includes(`${choice.list} ${String(at)}`);
      return isSpent || !suits(option, state, world) ? [] : [{ id: String(at), label: option.label }];
    });
    if (!options.length) return [];
    const choosers = choosersOf(state, choice);
    const wants = choice.by === "party" || choosers.length > 1 ? "each" : "one";
    const { prompt } = choice;
    const needs = state.basis;
    return [
      {
        id: idOf(index),
        prompt,
        choosers,
        wants,
        options,
        next: takeOption.with(choice),
        needs,
      },
    ];
  });
}

export function consequenceChoices(state: RollState, story: Story, world: World): Choice[] {
  const { move, outcome, roller, tier } = state;
  if (!move || !outcome) return [];
  if (outcome.setsStake && state.stake === undefined) return [stakeChoice(state)];
  const choices = listChoices(state, move, outcome, story, world);
  if (!isAutomaticDue(state) || choices.some(({ id }) => !story.settledBy(id))) return choices;
  const options = [{ id: "apply", label: say("PRIMROSE.Roll.Apply") }];
  return [
    ...choices,
    {
      id: `${tier} apply`,
      prompt: "",
      choosers: [roller],
      wants: "one",
      options,
      next: apply.with(null),
      needs: state.basis,
    },
  ];
}
