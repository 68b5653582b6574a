import { COURSES, MOST_DAYS, SYMPTOMS, type Affliction } from "../../../rules/tarot/plagues/afflictions.ts";
import { count, flag, html, oneOf, text, whole } from "../../common/fields.ts";

const schema = () => ({
  slug: text(),
  description: html(),
  summary: text(),
  symptom: oneOf(SYMPTOMS, ""),
  lasts: oneOf(COURSES, "lifted"),
  days: whole(1, { min: 1, max: MOST_DAYS }),
  grim: flag(),
  horror: text(),
  ends: new foundry.data.fields.NumberField({ required: true, nullable: false, initial: 0 }),
  radius: count(),
  round: text(),
  owed: text(),
});

type Schema = ReturnType<typeof schema>;

export class AfflictionModel extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }

  /** A copy of the stored data. The return type is what holds this schema to the rules' own idea of it. */
  get rules(): Affliction {
    return this.toObject();
  }
}
