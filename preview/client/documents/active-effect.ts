import { SetField, type Schema } from "../../data/fields/containers.ts";
import { BooleanField, HTMLField, NumberField, StringField } from "../../data/fields/scalars.ts";
import { isEmpty, type Plain } from "../../data/objects.ts";
import { generation } from "../core/session.ts";
import { fail, unimplemented } from "../core/strictness.ts";
import { Document } from "./document.ts";
import { commonFields, imageField, nameField } from "./fields.ts";

export const ACTIVE_EFFECT_SHOW_ICON = { NEVER: 0, CONDITIONAL: 1, ALWAYS: 2 };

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
      ...(generation === 14 && {
        showIcon: new NumberField({
          required: true,
          choices: Object.values(ACTIVE_EFFECT_SHOW_ICON),
          initial: ACTIVE_EFFECT_SHOW_ICON.CONDITIONAL,
        }),
      }),
    };
  }

  /** On 14 the condition is a duration, which no effect here has. */
  get _hasIcon(): boolean {
    return !this.disabled && (generation === 13 || this._source.showIcon === ACTIVE_EFFECT_SHOW_ICON.ALWAYS);
  }

  static override migrateData(source: Plain): Plain {
    if ("icon" in source) fail("An ActiveEffect's icon was removed from Foundry: use img");
    if (!isEmpty(source.changes) || !isEmpty(source.system)) unimplemented("ActiveEffects that change data");
    return source;
  }
}
