import { LIMIT_KINDS } from "../../../rules/common/limits.ts";
import { say } from "../../../rules/common/text.ts";
import { keptRollsField } from "../builder/kept-rolls-schema.ts";
import { flag, group, list, oneOf, text, texts, whole } from "../fields.ts";
import { warn } from "../words.ts";

const tableSchema = () => ({
  /** The lines and veils. */
  limits: list({ kind: oneOf(LIMIT_KINDS, "line"), text: text() }),
  keptRolls: keptRollsField(),
  gameNight: group({ ended: whole(0, { min: 0 }), since: whole(0, {}), until: whole(0, {}), spared: texts() }),
  /** What each side rolled, in the latest rounds of combat. */
  initiative: list({
    id: text(),
    combat: text(),
    round: whole(1, {}),
    side: text(),
    face: whole(1, {}),
    hidden: flag(),
  }),
});

type Schema = ReturnType<typeof tableSchema>;
type Base = foundry.abstract.TypeDataModel<Schema, Actor.Implementation>;

export function findTable(): Actor.Implementation | undefined {
  return game.actors.find(({ type }) => type === "table");
}

/** The home of actions that belong to no one character, and of what everyone shares. A world has one. */
export class TableModel extends foundry.abstract.TypeDataModel<Schema, Actor.Implementation> {
  /** What the games keep on it, such as their decks. `models.ts` lists them, since `common` knows no game. */
  static shares: (() => foundry.data.fields.DataSchema)[] = [];

  static override defineSchema(): Schema {
    return TableModel.shares.reduce((all, share) => ({ ...share(), ...all }), tableSchema());
  }

  protected override async _preCreate(...args: Parameters<Base["_preCreate"]>): Promise<boolean | undefined> {
    if ((await super._preCreate(...args)) === false) return false;
    if (!findTable()) return undefined;
    warn(say("PRIMROSE.Table.OnlyOne"));
    return false;
  }
}
