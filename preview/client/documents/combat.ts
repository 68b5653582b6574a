import type { Schema } from "../../data/fields/containers.ts";
import { BooleanField, NumberField } from "../../data/fields/scalars.ts";
import type { Plain } from "../../data/objects.ts";
import type { DocumentName } from "../../shared/world.ts";
import { Roll } from "../core/roll.ts";
import { manifest } from "../core/session.ts";
import { fail } from "../core/strictness.ts";
import type { DocumentCollection } from "./collection.ts";
import type { Combatant } from "./combatant.ts";
import { Document } from "./document.ts";
import { commonFields, EmbeddedField } from "./fields.ts";
import type { WriteOptions } from "./outgoing.ts";
import { currentUser } from "./world-collections.ts";

/** Only a GM writes to the combat itself, so only a GM moves the turn. */
export class Combat extends Document {
  static override documentName = "Combat" as const;

  declare readonly active: boolean;
  declare readonly round: number;
  declare readonly turn: number | null;
  declare readonly combatants: DocumentCollection<Combatant>;
  /** Sorted when the combat or a combatant is written, and not when an actor is. */
  declare turns: Combatant[];

  static override defineSchema(): Schema {
    return {
      ...commonFields(),
      active: new BooleanField(),
      round: new NumberField({ required: true, nullable: false, integer: true, min: 0, initial: 0 }),
      turn: new NumberField({ required: true, nullable: true, integer: true, min: 0, initial: null }),
      combatants: new EmbeddedField("Combatant"),
    };
  }

  get started(): boolean {
    return this.round > 0;
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  override prepareDerivedData(): void {
    // eslint-disable-next-line @typescript-eslint/unbound-method -- an override must work without `this`
    this.turns = this.combatants.contents.sort(this._sortCombatants);
  }

  _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (String(a.id) < String(b.id) ? -1 : 1);
  }

  /** The turn stays with whoever has it, wherever a new order puts her. */
  override async updateEmbeddedDocuments(
    name: DocumentName,
    updates: Plain[],
    options?: WriteOptions,
  ): Promise<Document[]> {
    const { combatant, round } = this;
    const written = await super.updateEmbeddedDocuments(name, updates, options);
    const turn = combatant ? this.turns.indexOf(combatant) : -1;
    if (turn >= 0 && this.round === round && currentUser().isGM) await this.update({ turn });
    return written;
  }

  /** Combatants that she does not own are passed over. It posts no message. */
  async rollInitiative(ids: string | (string | null)[]): Promise<this> {
    const formula = manifest.initiative ?? fail("The manifest has no initiative formula");
    const updates: Plain[] = [];
    for (const { id } of this.combatants.filter(({ id, isOwner }) => isOwner && [ids].flat().includes(id))) {
      updates.push({ _id: id, initiative: (await new Roll(formula).evaluate()).total });
    }
    await this.updateEmbeddedDocuments("Combatant", updates);
    return this;
  }

  rollAll(): Promise<this> {
    return this.rollInitiative(unrolled(this).map(({ id }) => id));
  }

  rollNPC(): Promise<this> {
    const npcs = unrolled(this).filter(({ actor }) => !actor?.hasPlayerOwner);
    return this.rollInitiative(npcs.map(({ id }) => id));
  }

  async resetAll(): Promise<this> {
    await this.updateEmbeddedDocuments(
      "Combatant",
      this.combatants.map(({ id }) => ({ _id: id, initiative: null })),
    );
    await this.update({ turn: this.started ? 0 : null });
    return this;
  }
}

function unrolled({ combatants }: Combat): Combatant[] {
  return combatants.filter(({ isOwner, initiative }) => isOwner && initiative === null);
}
