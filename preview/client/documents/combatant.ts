import type { Schema } from "../../data/fields/containers.ts";
import { BooleanField, NumberField } from "../../data/fields/scalars.ts";
import type { Plain } from "../../data/objects.ts";
import type { Located } from "../../shared/writes.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import { commonFields, IdField } from "./fields.ts";
import type { WriteOptions } from "./outgoing.ts";
import { statusConfig } from "./statuses.ts";
import type { TokenDocument } from "./token.ts";
import { actors, scenes } from "./world-collections.ts";

/** It outlives its token and its actor, and then has neither. */
export class Combatant extends Document {
  static override documentName = "Combatant" as const;

  declare readonly actorId: string | null;
  declare readonly tokenId: string | null;
  declare readonly sceneId: string | null;
  declare readonly initiative: number | null;
  declare readonly hidden: boolean;
  declare readonly defeated: boolean;

  static override defineSchema(): Schema {
    return {
      ...commonFields(),
      actorId: new IdField(),
      tokenId: new IdField(),
      sceneId: new IdField(),
      initiative: new NumberField({ required: true, nullable: true, initial: null }),
      hidden: new BooleanField(),
      defeated: new BooleanField(),
    };
  }

  get token(): TokenDocument | null {
    return scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token?.actor ?? actors.get(this.actorId) ?? null;
  }

  get name(): string {
    return this.token?.name ?? this.actor?.name ?? "Unknown combatant";
  }

  get isDefeated(): boolean {
    return this.defeated || !!this.actor?.statuses.has(statusConfig.specialStatusEffects.DEFEATED);
  }

  /** Through her combat, which keeps the turn where it is. */
  override async update(changes: Plain = {}, options?: WriteOptions): Promise<Document | undefined> {
    return (await this.parent?.updateEmbeddedDocuments("Combatant", [{ ...changes, _id: this.id }], options))?.[0];
  }

  override get _located(): Located {
    return { ...super._located, actor: this.actor?._source };
  }
}
