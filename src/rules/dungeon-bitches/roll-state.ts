import type { SequelCall } from "../common/choice.ts";
import type { Cause } from "../common/intents.ts";
import { sum } from "../common/numbers.ts";
import { totalOf, type Modifier } from "../common/parts.ts";
import type { Play, Story } from "../common/play.ts";
import type { Text } from "../common/text.ts";
import type { Ref } from "../common/world.ts";
import { listedCause, USUAL_CAUSE } from "./causes.ts";
import type { Stat } from "./character.ts";
import type { Boost, Move, Outcome } from "./move.ts";
import { tierOf, type Tier } from "./odds.ts";

export type Rolled = {
  type: "rolled";
  roller: Ref;
  title: Text;
  img?: string;
  stat: Stat;
  faces: number[];
  move?: Move;
};

export type RollFact =
  | Rolled
  | { type: "modifier"; modifier: Modifier }
  | { type: "boost"; boost: Boost; on: string; count: number }
  | { type: "target"; target: Ref }
  | { type: "companion"; companion: Ref }
  | { type: "cause"; cause: Cause }
  /** With no tier, the total decides again. */
  | { type: "override"; tier?: Tier }
  | { type: "stake"; amount: number; then?: SequelCall }
  /** Military Training has spared her its one point. */
  | { type: "spared" }
  /** A consequence has landed, and the total is fixed. `automatic` marks the step that applied the outcome's own effects. */
  | { type: "consequence"; automatic: boolean; picked?: string };

/** A roll as it stands, worked out from its facts. */
export interface RollState extends Rolled {
  modifiers: Modifier[];
  total: number;
  tier: Tier;
  overridden: boolean;
  outcome: Outcome | undefined;
  /** Each with the step that named her. */
  targets: { ref: Ref; step: string }[];
  /** The first of them. */
  target: Ref | undefined;
  companions: Ref[];
  party: Ref[];
  cause: Cause;
  stake: number | undefined;
  /** What follows for whoever takes the stake. */
  rider: SequelCall | undefined;
  boosts: { boost: Boost; on: string; count: number }[];
  wasSpared: boolean;
  isLocked: boolean;
  automaticApplied: boolean;
  /** Options taken so far, as `<list> <index>`. */
  picked: string[];
  /** The steps that any further consequence rests on. */
  basis: string[];
}

export function record(play: Play, fact: RollFact): void {
  play.facts.push(fact);
}

export function rollState({ facts }: Pick<Story, "facts">): RollState {
  const entries = facts as Story<RollFact>["facts"];
  const all = <Type extends RollFact["type"]>(type: Type): Extract<RollFact, { type: Type }>[] =>
    entries.map(({ fact }) => fact).filter((fact): fact is Extract<RollFact, { type: Type }> => fact.type === type);
  const [rolled] = all("rolled");
  if (!rolled) throw new Error("This action does not begin with a roll.");

  const modifiers = all("modifier").map(({ modifier }) => modifier);
  const total = sum(rolled.faces) + totalOf(modifiers);
  const override = all("override").at(-1)?.tier;
  const tier = override ?? tierOf(total);
  const companions = all("companion").map(({ companion }) => companion);
  const consequences = all("consequence");
  const targets = entries.flatMap(({ step, fact }) => (fact.type === "target" ? [{ ref: fact.target, step }] : []));
  return {
    ...rolled,
    modifiers,
    total,
    tier,
    overridden: tier !== tierOf(total),
    outcome: rolled.move?.outcomes[tier],
    targets,
    target: targets[0]?.ref,
    companions,
    party: [rolled.roller, ...companions],
    cause: all("cause").at(-1)?.cause ?? listedCause(rolled.move?.cause ?? USUAL_CAUSE),
    stake: all("stake").at(-1)?.amount,
    rider: all("stake")[0]?.then,
    boosts: all("boost"),
    wasSpared: all("spared").length > 0,
    isLocked: consequences.length > 0,
    automaticApplied: consequences.some(({ automatic }) => automatic),
    picked: consequences.flatMap(({ picked }) => picked ?? []),
    basis: [
      ...new Set(entries.filter(({ fact }) => fact.type !== "consequence" || fact.automatic).map(({ step }) => step)),
    ],
  };
}

/** The roll with what this step has recorded so far. */
export function currentRoll(play: Play): RollState {
  return rollState({ facts: [...play.story.facts, ...play.facts.map((fact) => ({ step: "", fact }))] });
}
