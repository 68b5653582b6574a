import { ObjectField, type Schema } from "../../data/fields/containers.ts";
import { BooleanField } from "../../data/fields/scalars.ts";
import type { Plain } from "../../data/objects.ts";
import { syntheticSource } from "../../shared/delta.ts";
import type { Located } from "../../shared/writes.ts";
import { attempt } from "../core/hooks.ts";
import { generation } from "../core/session.ts";
import { fail } from "../core/strictness.ts";
import { DEFAULT_PORTRAIT, Actor } from "./actor.ts";
import { Document } from "./document.ts";
import { commonFields, IdField } from "./fields.ts";
import type { WriteOptions } from "./outgoing.ts";
import type { DocumentContext } from "./prepared-document.ts";
import { documentClasses } from "./registry.ts";
import { tokenFields } from "./token-fields.ts";
import { actors } from "./world-collections.ts";

export class TokenDocument extends Document {
  static override documentName = "Token" as const;

  declare readonly name: string;
  declare readonly actorId: string | null;
  declare readonly actorLink: boolean;
  declare readonly hidden: boolean;
  declare readonly disposition: number;
  declare readonly bar1: { attribute: string | null };
  declare readonly light: { dim: number; bright: number };
  declare readonly delta: Plain;
  declare _synthetic: Actor | null;

  static override defineSchema(): Schema {
    return {
      ...commonFields(),
      ...tokenFields(() => DEFAULT_PORTRAIT),
      actorId: new IdField(),
      delta: new ObjectField(),
      hidden: new BooleanField(),
    };
  }

  get baseActor(): Actor | null {
    return actors.get(this.actorId) ?? null;
  }

  get actor(): Actor | null {
    return this.actorLink ? this.baseActor : this._synthetic;
  }

  override get _located(): Located {
    return { ...super._located, actor: this.actor?._source };
  }

  override updateSource(changes: object = {}, options?: { dryRun?: boolean }): Plain {
    if (generation === 13 && "delta" in changes && !options?.dryRun) {
      fail("On Foundry 13 a new token's delta is written with delta.updateSource");
    }
    return super.updateSource(changes, options);
  }

  override _child(type: string, id: string): Document | undefined {
    return type === "Actor" && this._synthetic?.id === id ? this._synthetic : undefined;
  }

  override prepareEmbeddedDocuments(): void {
    this._refreshSynthetic();
  }

  /** Lays the delta over the base actor again, after either has changed. */
  _refreshSynthetic(): void {
    const { baseActor } = this;
    if (this.actorLink || !baseActor || this._synthetic?.id !== baseActor.id) this._synthetic = null;
    if (this.actorLink || !baseActor) return;

    const source = syntheticSource(baseActor._source, this._source.delta as Plain);
    attempt(`building the actor of ${this.uuid}`, () => {
      this._synthetic?._follow(source);
      const actor = this._synthetic ?? new documentClasses.Actor(source, { parent: this, unprepared: true });
      if (actor instanceof Actor) this._synthetic = actor;
      actor._prepareSafely();
    });
  }

  override _onDelete(options: WriteOptions, userId: string): void {
    super._onDelete(options, userId);
    for (const app of Object.values(this._synthetic?.apps ?? {})) void app.close();
  }

  protected override _initialize(): void {
    super._initialize();
    if (generation === 13) {
      Object.defineProperty(this.delta, "updateSource", { value: (delta: Plain) => super.updateSource({ delta }) });
    }
  }

  protected override _configure(context: DocumentContext): void {
    super._configure(context);
    this._synthetic = null;
  }
}
