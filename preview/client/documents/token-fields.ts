import { ObjectField, SchemaField, type Schema } from "../../data/fields/containers.ts";
import { BooleanField, NumberField, StringField } from "../../data/fields/scalars.ts";
import type { Plain } from "../../data/objects.ts";
import { manifest } from "../core/session.ts";
import { imageField } from "./fields.ts";

export const TOKEN_DISPLAY_MODES = { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 };
export const TOKEN_DISPOSITIONS = { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 };

/** What a token and an actor's prototype token have in common. */
export function tokenFields(initialImage: (source: Plain) => unknown): Schema {
  const oneOf = (choices: Record<string, number>, initial: number): NumberField =>
    new NumberField({ required: true, nullable: false, choices: Object.values(choices), initial });
  const bar = (initial: string | null = null): SchemaField =>
    new SchemaField({ attribute: new StringField({ required: true, nullable: true, initial }) });
  const reach = (): NumberField => new NumberField({ required: true, nullable: false, min: 0, initial: 0 });
  const optionalText = (isValid: (text: string) => boolean): StringField =>
    new StringField({
      required: true,
      nullable: true,
      blank: false,
      initial: null,
      validate: (text) => isValid(String(text)),
    });

  return {
    name: new StringField({ required: true, initial: (source: Plain) => source.name ?? "" }),
    actorLink: new BooleanField(),
    texture: new SchemaField({ src: imageField(initialImage) }),
    displayName: oneOf(TOKEN_DISPLAY_MODES, TOKEN_DISPLAY_MODES.NONE),
    displayBars: oneOf(TOKEN_DISPLAY_MODES, TOKEN_DISPLAY_MODES.NONE),
    disposition: oneOf(TOKEN_DISPOSITIONS, TOKEN_DISPOSITIONS.HOSTILE),
    bar1: bar(manifest.primaryTokenAttribute),
    bar2: bar(manifest.secondaryTokenAttribute),
    lockRotation: new BooleanField(),
    sight: new SchemaField({ enabled: new BooleanField(), range: new NumberField({ min: 0, initial: 0 }) }),
    light: new SchemaField({
      dim: reach(),
      bright: reach(),
      color: optionalText((text) => /^#[0-9a-f]{6}$/.test(text)),
      alpha: new NumberField({ required: true, nullable: false, min: 0, max: 1, initial: 0.5 }),
      animation: new SchemaField({ type: optionalText(() => true) }),
    }),
    flags: new ObjectField(),
  };
}
