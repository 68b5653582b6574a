import type { Procedure } from "../common/rulebook.ts";
import type { Doc } from "../common/world.ts";
import { BITCH, STATS } from "../dungeon-bitches/character.ts";
import { rolledMovesOf, traitsOf } from "../dungeon-bitches/move.ts";
import { roll } from "../dungeon-bitches/roll.ts";
import { ABILITIES } from "../old-school/abilities.ts";
import { attempt } from "../old-school/attempt.ts";
import { DELVER } from "../old-school/delver.ts";
import { MONSTER } from "../old-school/monster.ts";
import { SAVES } from "../old-school/saves.ts";
import { classSkills, dungeonSkills, type Skill } from "../old-school/skills.ts";
import { ADVENTURER, DENIZEN } from "../tarot/adventurer.ts";
import { SUITS } from "../tarot/cards.ts";
import { test } from "../tarot/fate-tests.ts";

/** Everything that a character of any game can roll, by the names that the public API takes. */

export type RollTerms = { modifier: number; reason: string; target?: string };

export type NamedRoll = { name: string; procedure: Procedure; input: object; isSecret?: boolean };

function bitchRolls(doc: Doc, terms: RollTerms): NamedRoll[] {
  const { modifier, reason } = terms;
  return [
    ...STATS.map((stat) => ({ name: stat, procedure: roll, input: { stat, modifier, reason } })),
    ...rolledMovesOf(doc).map((item) => ({
      name: traitsOf(item).slug || item.name,
      procedure: roll,
      input: { move: item._id, ...terms },
    })),
  ];
}

function saves(_doc: Doc, { modifier, reason }: RollTerms): NamedRoll[] {
  return SAVES.map((id) => ({ name: id, procedure: attempt, input: { kind: "save", id, modifier, reason } }));
}

function delverRolls(doc: Doc, terms: RollTerms): NamedRoll[] {
  const { modifier, reason, target } = terms;
  const skillRoll = ({ id, name, secret }: Skill): NamedRoll => ({
    // A class's skills have no name but the heading of their column.
    name: typeof name === "string" ? name : id,
    procedure: attempt,
    input: { kind: "skill", id, victim: target, modifier, reason },
    isSecret: secret,
  });
  return [
    ...ABILITIES.map((id) => ({ name: id, procedure: attempt, input: { kind: "ability", id, modifier, reason } })),
    ...saves(doc, terms),
    ...[...dungeonSkills(doc), ...classSkills(doc)].map(skillRoll),
  ];
}

function testsOfFate(_doc: Doc, { modifier, reason }: RollTerms): NamedRoll[] {
  return SUITS.map((suit) => ({ name: suit, procedure: test, input: { suit, favor: Math.sign(modifier), reason } }));
}

const ROLLS: Partial<Record<string, (doc: Doc, terms: RollTerms) => NamedRoll[]>> = {
  [BITCH]: bitchRolls,
  [DELVER]: delverRolls,
  [MONSTER]: saves,
  [ADVENTURER]: testsOfFate,
  [DENIZEN]: testsOfFate,
};

/** Case, spaces and hyphens do not matter. */
const plain = (name: string): string => name.toLowerCase().replace(/[\s-]/g, "");

export function namedRoll(doc: Doc, name: string, terms: RollTerms): NamedRoll {
  const rolls = ROLLS[doc.type]?.(doc, terms) ?? [];
  const found = rolls.find((each) => plain(each.name) === plain(name));
  if (found) return found;
  const known = rolls.length ? `She can roll: ${rolls.map((each) => each.name).join(", ")}.` : "She rolls nothing.";
  throw new Error(`${doc.name} has no roll named "${name}". ${known}`);
}
