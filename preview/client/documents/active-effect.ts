import { SetField, type Schema } from "../../data/fields/containers.ts";
import { BooleanField, HTMLField, StringField } from "../../data/fields/scalars.ts";
import { isEmpty, type Plain } from "../../data/objects.ts";
import { fail, unimplemented } from "../core/strictness.ts";
import { Document } from "./document.ts";
import { commonFields, imageField, nameField } from "./fields.ts";

/** Only as a status marker: it changes no data. */
export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect" as const;

  declare readonly name: string;
  declare readonly img: string | null;
  declare readonly disabled: boolean;
  declare readonly statuses: Set<string>;

  static override defineSchema(): Schema {
    return {
      ...commonFields(),
      name: nameField(),
      img: imageField(null),
      description: new HTMLField(),
      disabled: new BooleanField(),
      statuses: new SetField(new StringField({ required: true, blank: false })),
    };
  }

  static override migrateData(source: Plain): Plain {
    if ("icon" in source) fail("An ActiveEffect's icon was removed from Foundry: use img");
    if (!isEmpty(source.changes) || !isEmpty(source.system)) unimplemented("ActiveEffects that change data");
    return source;
  }
}
