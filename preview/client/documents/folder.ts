import type { Schema } from "../../data/fields/containers.ts";
import { StringField } from "../../data/fields/scalars.ts";
import { Document } from "./document.ts";
import { commonFields, IdField, nameField, wholeField } from "./fields.ts";

/** Groups the entries of one directory. An entry's `folder` stays an id here, where Foundry would look it up. */
export class Folder extends Document {
  static override documentName = "Folder" as const;

  declare readonly name: string;
  declare readonly type: string;
  declare readonly sorting: "a" | "m";
  declare readonly sort: number;

  static override defineSchema(): Schema {
    return {
      ...commonFields(),
      name: nameField(),
      type: new StringField({ required: true, choices: ["Actor", "Item", "JournalEntry", "RollTable"] }),
      folder: new IdField(),
      sorting: new StringField({ required: true, choices: ["a", "m"], initial: "a" }),
      sort: wholeField(0),
    };
  }
}
