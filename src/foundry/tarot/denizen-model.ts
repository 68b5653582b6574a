import { GMS_ONLY } from "../../rules/common/audience.ts";
import type { Note } from "../../rules/common/parts.ts";
import { RANKS, type Denizen } from "../../rules/tarot/adventurer.ts";
import { describeEdit } from "../../rules/tarot/edits.ts";
import { count, flag, group, oneOf, text } from "../common/fields.ts";
import { recordHandEdit } from "../common/hand-edits.ts";
import { personSchema } from "./person-schema.ts";

function describeInPrivate(before: Denizen, after: Denizen): Note[] {
  return describeEdit(before, after).map((note) => ({ ...note, audience: GMS_ONLY }));
}

const schema = () => ({
  ...personSchema(),
  health: group({ value: count(2), max: count(2) }),
  defense: group({ value: count(), max: count() }),
  morale: count(10),
  kind: text(),
  large: flag(),
  rank: oneOf(RANKS, ""),
  likes: text(),
  hates: text(),
  crowd: count(),
});

type Schema = ReturnType<typeof schema>;
type Base = foundry.abstract.TypeDataModel<Schema, Actor.Implementation>;

export class DenizenModel extends foundry.abstract.TypeDataModel<Schema, Actor.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }

  /** A copy of the stored data. The return type is what holds this schema to the rules' own idea of it. */
  get rules(): Denizen {
    return this.toObject();
  }

  protected override async _preCreate(...args: Parameters<Base["_preCreate"]>): Promise<boolean | undefined> {
    if ((await super._preCreate(...args)) === false) return false;
    this.parent.updateSource({ prototypeToken: { bar1: { attribute: "health" }, bar2: { attribute: "defense" } } });
    return undefined;
  }

  protected override async _preUpdate(...args: Parameters<Base["_preUpdate"]>): Promise<boolean | undefined> {
    if ((await super._preUpdate(...args)) === false) return false;
    recordHandEdit(
      this.parent,
      args[0],
      (system) => new DenizenModel(system, { strict: false }).rules,
      describeInPrivate,
    );
    return undefined;
  }
}
