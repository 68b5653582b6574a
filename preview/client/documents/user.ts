import { DELETE } from "../../data/changes.ts";
import { ObjectField, type Schema } from "../../data/fields/containers.ts";
import { NumberField } from "../../data/fields/scalars.ts";
import { isGM, PERMISSIONS, ROLES } from "../../shared/permissions.ts";
import { online, userId } from "../core/session.ts";
import { unimplemented } from "../core/strictness.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import { commonFields, nameField, ReferenceField } from "./fields.ts";
import type { Macro } from "./macro.ts";
import { decodeChanges } from "./operators.ts";
import { ownTargets, type Token } from "./targets.ts";
import { actors, users } from "./world-collections.ts";

export class User extends Document {
  static override documentName = "User" as const;

  declare readonly name: string;
  declare readonly role: number;
  /** Macro ids by slot. */
  declare readonly hotbar: Record<number, string>;

  static override defineSchema(): Schema {
    return {
      ...commonFields(),
      name: nameField(),
      role: new NumberField({ required: true, nullable: false, choices: Object.values(ROLES), initial: ROLES.PLAYER }),
      character: new ReferenceField(),
      hotbar: new ObjectField(),
    };
  }

  get character(): Actor | null {
    return actors.get(this._source.character as string | null) ?? null;
  }

  /** True from when her first tab joins until her last one leaves. */
  get active(): boolean {
    return online.has(this.id ?? "");
  }

  get isGM(): boolean {
    return isGM(this);
  }

  get isActiveGM(): boolean {
    return users.activeGM === this;
  }

  get isSelf(): boolean {
    return this.id === userId;
  }

  get targets(): Set<Token> {
    return this.isSelf ? ownTargets : unimplemented("the targets of another user");
  }

  can(permission: string): boolean {
    return this.role >= (PERMISSIONS[permission] ?? unimplemented(`the permission ${permission}`));
  }

  /** `null` empties the slot. */
  assignHotbarMacro(macro: Macro | null, slot: number | string): Promise<Document | undefined> {
    return this.update(decodeChanges({ hotbar: macro ? { [slot]: macro.id } : { [`${DELETE}${slot}`]: null } }));
  }
}
