import type { Schema } from "../../data/fields/containers.ts";
import { NumberField } from "../../data/fields/scalars.ts";
import type { Plain } from "../../data/objects.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import {
  commonFields,
  EmbeddedField,
  IdField,
  imageField,
  nameField,
  ownershipField,
  subtypeFields,
} from "./fields.ts";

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
      folder: new IdField(),
      sort: new NumberField({ required: true, nullable: false, integer: true, initial: 0 }),
      ownership: ownershipField(),
    };
  }

  static getDefaultArtwork(_source: Plain): { img: string } {
    return { img: "icons/svg/item-bag.svg" };
  }

  get actor(): Actor | null {
    return this.parent as Actor | null;
  }
}
