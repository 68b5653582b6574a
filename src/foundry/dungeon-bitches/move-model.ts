import { CAUSE_IDS, USUAL_CAUSE } from "../../rules/dungeon-bitches/causes.ts";
import { MAX_MODIFIER, STATS } from "../../rules/dungeon-bitches/character.ts";
import { moveProblems } from "../../rules/dungeon-bitches/move-problems.ts";
import {
  CHOOSERS,
  EFFECT_TYPES,
  MOVE_KINDS,
  OCCASIONS,
  ROLES,
  TARGETING,
  type Move,
  type MoveTraits,
} from "../../rules/dungeon-bitches/move.ts";
import { flag, group, html, list, oneOf, text, whole } from "../common/fields.ts";

const effects = () =>
  list({
    type: oneOf(EFFECT_TYPES, "hurt"),
    who: oneOf(ROLES, "self"),
    on: oneOf(ROLES, "self"),
    amount: whole(1, { min: -MAX_MODIFIER, max: MAX_MODIFIER }),
    stake: flag(),
    price: flag(),
    text: text(),
  });

const outcome = () =>
  group({
    text: text(),
    setsStake: flag(),
    effects: effects(),
    choices: list({ by: oneOf(CHOOSERS, "self"), prompt: text(), list: text() }),
  });

const schema = () => ({
  slug: text(),
  kind: oneOf(MOVE_KINDS, "class"),
  rolled: flag(true),
  requires: text(),
  trigger: text(),
  description: html(),
  stat: oneOf(STATS, "hard"),
  target: oneOf(TARGETING, "none"),
  cause: oneOf(CAUSE_IDS, USUAL_CAUSE),
  outcomes: group({ miss: outcome(), success: outcome(), overwhelming: outcome() }),
  lists: list({
    id: text(),
    options: list({
      label: text(),
      once: flag(),
      when: oneOf(OCCASIONS, "always"),
      requires: text(),
      effects: effects(),
    }),
  }),
});

type Schema = ReturnType<typeof schema>;

export class MoveModel extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }

  /** For the pack compiler. */
  static contentProblems(system: Move & MoveTraits): string[] {
    return moveProblems(system).map(({ path, fault }) => `system.${path} would not work in play: ${fault}`);
  }

  /** A copy of its stored data. The return type is what holds this schema to the rules' own idea of a move. */
  get move(): Move & MoveTraits {
    return this.toObject();
  }
}
