import { SchemaField, type Schema } from "../../data/fields/containers.ts";
import { BooleanField, StringField } from "../../data/fields/scalars.ts";
import { manifest } from "../core/session.ts";
import type { DocumentCollection } from "./collection.ts";
import { Document } from "./document.ts";
import { commonFields, EmbeddedField, nameField, ownershipField } from "./fields.ts";
import type { TokenDocument } from "./token.ts";

/** Only as a holder of tokens: there is no map. */
export class Scene extends Document {
  static override documentName = "Scene" as const;

  declare readonly name: string;
  declare readonly active: boolean;
  declare readonly tokens: DocumentCollection<TokenDocument>;

  static override defineSchema(): Schema {
    return {
      ...commonFields(),
      name: nameField(),
      active: new BooleanField(),
      grid: new SchemaField({ units: new StringField({ required: true, initial: manifest.grid?.units ?? "" }) }),
      tokens: new EmbeddedField("Token"),
      ownership: ownershipField(),
    };
  }
}
