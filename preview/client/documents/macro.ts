import type { Schema } from "../../data/fields/containers.ts";
import { StringField } from "../../data/fields/scalars.ts";
import type { Plain } from "../../data/objects.ts";
import { Hooks } from "../core/hooks.ts";
import { userId } from "../core/session.ts";
import { unimplemented } from "../core/strictness.ts";
import { Document } from "./document.ts";
import { commonFields, imageField, nameField, ownershipField, ReferenceField } from "./fields.ts";
import type { User } from "./user.ts";
import { currentUser, users } from "./world-collections.ts";

type Script = (...values: unknown[]) => Promise<unknown>;

const AsyncFunction = async function () {}.constructor as new (...source: string[]) => Script;

export class Macro extends Document {
  static override documentName = "Macro" as const;

  declare readonly name: string;
  declare readonly img: string | null;
  declare readonly type: "script" | "chat";
  declare readonly command: string;

  static override defineSchema(): Schema {
    return {
      ...commonFields(),
      name: nameField(),
      img: imageField("icons/svg/dice-target.svg"),
      type: new StringField({ required: true, choices: ["script", "chat"], initial: "chat" }),
      author: new ReferenceField({ initial: userId }),
      scope: new StringField({ required: true, choices: ["global"], initial: "global" }),
      command: new StringField({ required: true }),
      ownership: ownershipField(),
    };
  }

  get author(): User | null {
    return users.get(this._source.author as string | null) ?? null;
  }

  get isAuthor(): boolean {
    return this._source.author === userId;
  }

  async execute(scope: Plain = {}): Promise<unknown> {
    if (this.type !== "script") unimplemented("chat macros");
    const { character } = currentUser();
    const variables = { actor: character, character, token: null, scope, ...scope };
    try {
      if (!this.visible) throw new Error(`You lack permission to run "${this.name}"`);
      return await new AsyncFunction(...Object.keys(variables), this.command).apply(this, Object.values(variables));
    } catch (error) {
      Hooks.onError(`the macro "${this.name}"`, error, { notify: "error" });
      return undefined;
    }
  }
}
