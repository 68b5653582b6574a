/** Tables only hold their rows: the system rolls on them with its own dice, so there is no `draw`. */
import { ArrayField, type Schema } from "../../data/fields/containers.ts";
import { BooleanField, DocumentUUIDField, HTMLField, StringField } from "../../data/fields/scalars.ts";
import type { DocumentCollection } from "./collection.ts";
import { Document } from "./document.ts";
import { commonFields, directoryFields, EmbeddedField, imageField, nameField, wholeField } from "./fields.ts";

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
      weight: wholeField(1),
      range: new ArrayField(wholeField(1), { validate: isRange }),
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
      ...directoryFields(),
    };
  }
}
