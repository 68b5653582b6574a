import type { Schema } from "../../data/fields/containers.ts";
import type { Plain } from "../../data/objects.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import { commonFields, directoryFields, EmbeddedField, imageField, nameField, subtypeFields } from "./fields.ts";

export class Item extends Document {
  static override documentName = "Item" as const;

  declare readonly name: string;
  declare readonly img: string | null;
  declare readonly type: string;
  declare readonly sort: number;

  static override defineSchema(): Schema {
    return {
      ...commonFields(),
      name: nameField(),
      img: imageField((source) => this.getDefaultArtwork(source).img),
      ...subtypeFields("Item"),
      effects: new EmbeddedField("ActiveEffect"),
      ...directoryFields(),
    };
  }

  static getDefaultArtwork(_source: Plain): { img: string } {
    return { img: "icons/svg/item-bag.svg" };
  }

  get actor(): Actor | null {
    return this.parent as Actor | null;
  }
}
