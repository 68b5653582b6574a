/** Tables only hold their rows: the system rolls on them with its own dice, so there is no `draw`. */
import { ArrayField, type Schema } from "../../data/fields/containers.ts";
import { BooleanField, DocumentUUIDField, HTMLField, NumberField, StringField } from "../../data/fields/scalars.ts";
import type { DocumentCollection } from "./collection.ts";
import { Document } from "./document.ts";
import { commonFields, EmbeddedField, IdField, imageField, nameField, ownershipField } from "./fields.ts";

const whole = (initial: number): NumberField =>
  new NumberField({ required: true, nullable: false, integer: true, initial });

function isRange(value: unknown): boolean {
  const [low = 0, high = -Infinity, ...more] = value as number[];
  return low <= high && more.length === 0;
}

export class TableResult extends Document {
  static override documentName = "TableResult" as const;

  declare readonly name: string;
  declare readonly description: string;
  declare readonly documentUuid: string | null;
  declare readonly range: [low: number, high: number];

  static override defineSchema(): Schema {
    return {
      ...commonFields(),
      type: new StringField({ required: true, choices: ["text", "document"], initial: "text" }),
      name: new StringField({ required: true }),
      img: imageField(null),
      description: new HTMLField(),
      documentUuid: new DocumentUUIDField(),
      weight: whole(1),
      range: new ArrayField(whole(1), { validate: isRange }),
      drawn: new BooleanField(),
    };
  }
}

export class RollTable extends Document {
  static override documentName = "RollTable" as const;

  declare readonly name: string;
  declare readonly img: string | null;
  declare readonly description: string;
  declare readonly formula: string;
  declare readonly results: DocumentCollection<TableResult>;

  static override defineSchema(): Schema {
    return {
      ...commonFields(),
      name: nameField(),
      img: imageField("icons/svg/dice-target.svg"),
      description: new HTMLField(),
      results: new EmbeddedField("TableResult"),
      formula: new StringField({ required: true }),
      replacement: new BooleanField({ initial: true }),
      displayRoll: new BooleanField({ initial: true }),
      folder: new IdField(),
      sort: whole(0),
      ownership: ownershipField(),
    };
  }
}
