import { say } from "../../../rules/common/text.ts";
import { warn } from "../words.ts";

type Schema = Record<string, never>;
type Base = foundry.abstract.TypeDataModel<Schema, Actor.Implementation>;

export function findTable(): Actor.Implementation | undefined {
  return game.actors.find(({ type }) => type === "table");
}

/** The home of actions that belong to no one character. A world has one. */
export class TableModel extends foundry.abstract.TypeDataModel<Schema, Actor.Implementation> {
  static override defineSchema(): Schema {
    return {};
  }

  protected override async _preCreate(...args: Parameters<Base["_preCreate"]>): Promise<boolean | undefined> {
    if ((await super._preCreate(...args)) === false) return false;
    if (!findTable()) return undefined;
    warn(say("PRIMROSE.Table.OnlyOne"));
    return false;
  }
}
