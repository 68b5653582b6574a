import { personSchema, recordHandEdit } from "./person-schema.ts";

type Schema = ReturnType<typeof personSchema>;
type Base = foundry.abstract.TypeDataModel<Schema, Actor.Implementation>;

/** She has no stats, Hurt or Experience, and only holds Bonds. */
export class NpcModel extends foundry.abstract.TypeDataModel<Schema, Actor.Implementation> {
  static override defineSchema(): Schema {
    return personSchema();
  }

  protected override async _preUpdate(...args: Parameters<Base["_preUpdate"]>): Promise<boolean | undefined> {
    if ((await super._preUpdate(...args)) === false) return false;
    recordHandEdit(this.parent, args[0], (system) => new NpcModel(system, { strict: false }).toObject());
    return undefined;
  }
}
