import type { Failure } from "../../data/fields/base.ts";
import { ArrayField, SchemaField, type Schema } from "../../data/fields/containers.ts";
import { BooleanField, FilePathField, HTMLField, NumberField, StringField } from "../../data/fields/scalars.ts";
import { isEmpty, type Plain } from "../../data/objects.ts";
import { Hooks } from "../core/hooks.ts";
import { cleanHTML } from "../core/html.ts";
import { chosenVisibility, visibilityOf, type Visibility } from "../core/roll-modes.ts";
import { Roll } from "../core/roll.ts";
import { generation, userId } from "../core/session.ts";
import { fail } from "../core/strictness.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import { commonFields, IdField, ReferenceField, subtypeFields } from "./fields.ts";
import { drawMessage } from "./message-html.ts";
import type { WriteOptions } from "./outgoing.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";
import { actors, currentUser, scenes, users } from "./world-collections.ts";

interface Speaker {
  scene: string | null;
  token: string | null;
  actor: string | null;
  alias?: string;
}

export const CHAT_MESSAGE_STYLES = { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 };

/** Stored as JSON, and rebuilt on every client. */
class RollField extends StringField {
  override initialize(value: unknown): Roll {
    return Roll.fromJSON(value as string);
  }

  override toObject(value: unknown): string {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  protected override cast(value: unknown): string {
    return this.toObject(value);
  }

  protected override checkText(json: string): string | Failure[] {
    return Roll.fromJSON(json).total === undefined ? "must be an evaluated Roll" : [];
  }
}

export class ChatMessage extends Document {
  static override documentName = "ChatMessage" as const;

  declare readonly content: string;
  declare readonly flavor: string;
  declare readonly speaker: Speaker;
  declare readonly whisper: string[];
  declare readonly blind: boolean;
  declare readonly rolls: Roll[];
  declare readonly timestamp: number;

  static override defineSchema(): Schema {
    return {
      ...commonFields(),
      ...subtypeFields("ChatMessage", { hasBase: true }),
      style: new NumberField({ required: true, choices: Object.values(CHAT_MESSAGE_STYLES), initial: 0 }),
      author: new ReferenceField({ initial: userId }),
      timestamp: new NumberField({ required: true, nullable: false, initial: () => Date.now() }),
      content: new HTMLField(),
      flavor: new HTMLField(),
      speaker: new SchemaField({
        scene: new IdField(),
        token: new IdField(),
        actor: new IdField(),
        alias: new StringField(),
      }),
      whisper: new ArrayField(new IdField({ nullable: false })),
      blind: new BooleanField(),
      rolls: new ArrayField(new RollField()),
      sound: new FilePathField({ categories: ["AUDIO"] }),
    };
  }

  static override migrateData(source: Plain): Plain {
    if ("user" in source) fail("A ChatMessage's user was removed from Foundry: use author");
    if ("roll" in source) fail("A ChatMessage's roll was removed from Foundry: use rolls");
    return super.migrateData(source);
  }

  static getSpeaker(who: { actor?: Actor | null; token?: TokenDocument | null; alias?: string } = {}): Speaker {
    const token = who.token ?? who.actor?.token;
    const actor = token?.actor ?? who.actor ?? currentUser().character;
    return {
      scene: (token?.parent ?? scenes.current)?.id ?? null,
      token: token?.id ?? null,
      actor: actor?.id ?? null,
      alias: who.alias ?? (token ?? actor ?? currentUser()).name,
    };
  }

  static getWhisperRecipients(name: string): User[] {
    if (/^(gm|dm)$/i.test(name)) return users.filter((user) => user.isGM);
    if (/^players$/i.test(name)) return users.players;
    return users.filter((user) => user.name === name || user.character?.name === name);
  }

  get author(): User | null {
    return users.get(this._source.author as string | null) ?? null;
  }

  get isAuthor(): boolean {
    return this._source.author === userId;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  get alias(): string {
    return this.speaker.alias ?? this.author?.name ?? "";
  }

  get speakerActor(): Actor | null {
    const { scene, token, actor } = this.speaker;
    return scenes.get(scene)?.tokens.get(token)?.actor ?? actors.get(actor) ?? null;
  }

  /** A whisper with rolls appears for everyone, as a placeholder. Being a GM does not open a whisper. */
  override get visible(): boolean {
    return this.whisper.length === 0 || this.isRoll || this.isAuthor || this.whisper.includes(userId);
  }

  /** Only dice are kept from the author of a blind message. */
  get isContentVisible(): boolean {
    if (!this.isRoll) return this.visible;
    return this.whisper.length === 0 || this.whisper.includes(userId) || (this.isAuthor && !this.blind);
  }

  async renderHTML(options: Plain = {}): Promise<HTMLElement> {
    // A model's own renderHTML replaces the whole message, with its frame and its care for privacy.
    const model = this._model as { renderHTML?(options: Plain): Promise<HTMLElement> } | undefined;
    const element = await (model?.renderHTML?.(options) ?? drawMessage(this));
    Hooks.callAll("renderChatMessageHTML", this, element, { message: this.toObject(), ...options });
    return element;
  }

  override _preCreate(data: Plain, options: WriteOptions, user: User): Promise<unknown> {
    // The server does the stripping. This is for the report of what will go.
    cleanHTML(this.content + this.flavor, "a chat message");
    return super._preCreate(data, options, user);
  }
}

/** Changes `data` and returns it. Recipients that are already set are kept. */
export function applyVisibility(data: Plain, visibility: Visibility): Plain {
  if (visibility === "public") data.whisper = [];
  else if (visibility === "self") data.whisper = [userId];
  else if (isEmpty(data.whisper)) data.whisper = ChatMessage.getWhisperRecipients("GM").map(({ id }) => id);
  data.blind = visibility === "blind";
  return data;
}

Object.assign(
  ChatMessage,
  generation === 13
    ? { applyRollMode: (data: Plain, mode: unknown) => applyVisibility(data, visibilityOf(mode)) }
    : {
        applyMode: (data: Plain, mode?: unknown) =>
          applyVisibility(data, mode === undefined ? chosenVisibility() : visibilityOf(mode)),
        applyRollMode: () => fail("ChatMessage.applyRollMode is deprecated in Foundry 14: use applyMode"),
      },
);
