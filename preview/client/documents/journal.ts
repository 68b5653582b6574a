/** Journals have pages of HTML and pages that show an image. */
import { ObjectField, SchemaField, type Schema } from "../../data/fields/containers.ts";
import { BooleanField, HTMLField, StringField } from "../../data/fields/scalars.ts";
import { OWNERSHIP } from "../../shared/permissions.ts";
import type { DocumentCollection } from "./collection.ts";
import { Document } from "./document.ts";
import { commonFields, directoryFields, EmbeddedField, imageField, nameField, wholeField } from "./fields.ts";
import { currentUser } from "./world-collections.ts";

export class JournalEntryPage extends Document {
  static override documentName = "JournalEntryPage" as const;

  declare readonly name: string;
  declare readonly sort: number;
  declare readonly type: "text" | "image";
  declare readonly title: { show: boolean; level: number };
  declare readonly text: { content: string };
  declare readonly src: string | null;
  declare readonly image: { caption: string };

  static override defineSchema(): Schema {
    return {
      ...commonFields(),
      name: nameField(),
      type: new StringField({ required: true, choices: ["text", "image"], initial: "text" }),
      title: new SchemaField({ show: new BooleanField({ initial: true }), level: wholeField(1) }),
      text: new SchemaField({ format: wholeField(1), content: new HTMLField() }),
      src: imageField(null),
      image: new SchemaField({ caption: new StringField({ required: true }) }),
      sort: wholeField(0),
      ownership: new ObjectField({ initial: { default: OWNERSHIP.INHERIT } }),
    };
  }

  override get visible(): boolean {
    return this.testUserPermission(currentUser(), "OBSERVER");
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
      ...directoryFields(),
    };
  }

  override get visible(): boolean {
    return this.testUserPermission(currentUser(), "OBSERVER");
  }
}
