import { SchemaField, type Schema } from "../../data/fields/containers.ts";
import { getProperty, type Plain } from "../../data/objects.ts";
import { Hooks } from "../core/hooks.ts";
import { label } from "../core/i18n.ts";
import { fail } from "../core/strictness.ts";
import { ACTIVE_EFFECT_SHOW_ICON, type ActiveEffect } from "./active-effect.ts";
import type { DocumentCollection } from "./collection.ts";
import { Document } from "./document.ts";
import { commonFields, directoryFields, EmbeddedField, imageField, nameField, subtypeFields } from "./fields.ts";
import type { Item } from "./item.ts";
import { statusConfig } from "./statuses.ts";
import { tokenFields } from "./token-fields.ts";
import type { TokenDocument } from "./token.ts";

export const DEFAULT_PORTRAIT = "icons/svg/mystery-man.svg";

export class Actor extends Document {
  static override documentName = "Actor" as const;

  declare readonly name: string;
  declare readonly img: string | null;
  declare readonly type: string;
  declare readonly system: object;
  declare readonly prototypeToken: Plain;
  declare readonly items: DocumentCollection<Item>;
  declare readonly effects: DocumentCollection<ActiveEffect>;
  declare statuses: Set<string>;

  static override defineSchema(): Schema {
    return {
      ...commonFields(),
      name: nameField(),
      img: imageField((source) => this.getDefaultArtwork(source).img),
      ...subtypeFields("Actor"),
      prototypeToken: new SchemaField(
        tokenFields((source) => source.img ?? this.getDefaultArtwork(source).texture.src),
      ),
      items: new EmbeddedField("Item"),
      effects: new EmbeddedField("ActiveEffect"),
      ...directoryFields(),
    };
  }

  static getDefaultArtwork(_source: Plain): { img: string; texture: { src: string } } {
    return { img: DEFAULT_PORTRAIT, texture: { src: DEFAULT_PORTRAIT } };
  }

  /** Whether this is the synthetic actor of an unlinked token. It has the same `id` as its base. */
  get isToken(): boolean {
    return this.parent !== null;
  }

  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    this.statuses = new Set();
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    this.statuses = new Set(this.effects.filter(({ disabled }) => !disabled).flatMap(({ statuses }) => [...statuses]));
  }

  /** Resolves to the new effect, `true` if it was already there, `false` if it was removed, or else nothing. */
  async toggleStatusEffect(statusId: string, { active }: { active?: boolean } = {}): Promise<unknown> {
    const status = statusConfig.statusEffects.find(({ id }) => id === statusId);
    if (!status) fail(`"${statusId}" is not in CONFIG.statusEffects`);
    const markers = this.effects.filter(({ id, statuses }) =>
      status._id ? id === status._id : statuses.size === 1 && statuses.has(statusId),
    );
    if (markers.length > 0) {
      if (active) return true;
      const ids = markers.map(({ id }) => id);
      await this.deleteEmbeddedDocuments("ActiveEffect", ids);
      return false;
    }
    if (active === false) return undefined;
    const marker = {
      ...status,
      name: label(status.name),
      statuses: [statusId],
      showIcon: ACTIVE_EFFECT_SHOW_ICON.ALWAYS,
    };
    return (await this.createEmbeddedDocuments("ActiveEffect", [marker], { keepId: true }))[0];
  }

  async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true): Promise<unknown> {
    const path = isBar ? `${attribute}.value` : attribute;
    const wanted = isDelta ? Number(getProperty(this.system, path)) + value : value;
    const next = isBar ? Math.max(0, Math.min(wanted, Number(getProperty(this.system, `${attribute}.max`)))) : wanted;
    const updates = { [`system.${path}`]: next };
    const isAllowed = Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this);
    return isAllowed ? this.update(updates) : this;
  }
}
