/** Journals exist only in packs, and have only pages of HTML. */
import { SchemaField, type Schema } from "../../data/fields/containers.ts";
import { BooleanField, HTMLField, NumberField, StringField } from "../../data/fields/scalars.ts";
import type { DocumentCollection } from "./collection.ts";
import { Document } from "./document.ts";
import { commonFields, EmbeddedField, IdField, nameField, ownershipField } from "./fields.ts";

const whole = (initial: number): NumberField =>
  new NumberField({ required: true, nullable: false, integer: true, initial });

export class JournalEntryPage extends Document {
  static override documentName = "JournalEntryPage" as const;

  declare readonly name: string;
  declare readonly sort: number;
  declare readonly text: { content: string };

  static override defineSchema(): Schema {
    return {
      ...commonFields(),
      name: nameField(),
      type: new StringField({ required: true, choices: ["text"], initial: "text" }),
      title: new SchemaField({ show: new BooleanField({ initial: true }), level: whole(1) }),
      text: new SchemaField({ format: whole(1), content: new HTMLField() }),
      sort: whole(0),
      ownership: ownershipField(),
    };
  }
}

export class JournalEntry extends Document {
  static override documentName = "JournalEntry" as const;

  declare readonly name: string;
  declare readonly pages: DocumentCollection<JournalEntryPage>;

  static override defineSchema(): Schema {
    return {
      ...commonFields(),
      name: nameField(),
      pages: new EmbeddedField("JournalEntryPage"),
      folder: new IdField(),
      sort: whole(0),
      ownership: ownershipField(),
    };
  }
}
