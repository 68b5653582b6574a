import {
  ADVANCES,
  LASTING_KINDS,
  MAX_MODIFIER,
  MOST_HURT,
  STAT_RANGE,
  STATS,
  thresholdsOf,
  type Character,
  type Stat,
} from "../../rules/dungeon-bitches/character.ts";
import { describeEdit } from "../../rules/dungeon-bitches/edits.ts";
import { characterToken } from "../common/character-token.ts";
import { decimal, group, list, oneOf, presenceSchema, text, whole } from "../common/fields.ts";
import { recordHandEdit } from "../common/hand-edits.ts";
import { itemData } from "../common/ledger/store.ts";
import { MoveModel } from "./move-model.ts";
import { personSchema } from "./person-schema.ts";

export const BASIC_MOVES = "primrose.basic-moves";

const MODIFIER_RANGE = { min: -MAX_MODIFIER, max: MAX_MODIFIER };

const schema = () => ({
  ...personSchema(),
  ...presenceSchema(),
  stats: group({
    hard: whole(0, STAT_RANGE),
    soft: whole(0, STAT_RANGE),
    subtle: whole(0, STAT_RANGE),
    queer: whole(0, STAT_RANGE),
  }),
  hurt: group({ value: whole(0, { min: 0, max: MOST_HURT }) }),
  experience: whole(0, { min: 0 }),
  spareExperience: decimal(0, { min: 0 }),
  advances: list({ id: text(), kind: oneOf(ADVANCES, "anyMove"), move: text() }),
  answers: list({ question: text(), answer: text() }),
  forward: list({ id: text(), value: whole(1, MODIFIER_RANGE), reason: text(), from: text() }),
  modifiers: list({
    id: text(),
    value: whole(0, MODIFIER_RANGE),
    reason: text(),
    stat: oneOf<Stat | "">(["", ...STATS], ""),
  }),
  afflictions: list({
    id: text(),
    key: text(),
    source: text(),
    value: whole(0, {}),
    stats: new foundry.data.fields.ArrayField(oneOf(STATS, "hard")),
    start: whole(0, {}),
    length: whole(0, { min: 0 }),
  }),
  injuries: list({ id: text(), text: text() }),
  lasting: list({
    id: text(),
    kind: oneOf(LASTING_KINDS, "graft"),
    text: text(),
    key: text(),
    uuid: text(),
    name: text(),
    since: whole(0, {}),
  }),
});

type Schema = ReturnType<typeof schema>;
type Base = foundry.abstract.TypeDataModel<Schema, Actor.Implementation>;

export class BitchModel extends foundry.abstract.TypeDataModel<Schema, Actor.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }

  /** A copy of her stored data. The return type is what holds this schema to the rules' own idea of her. */
  get character(): Character {
    return this.toObject();
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    // A token bar needs a maximum.
    Object.assign(this.hurt, { max: thresholdsOf({ items: this.parent.items.map(itemData) }).broken });
  }

  /** Done before she is stored, by the one client that makes her, so each move arrives once however many GMs are on. */
  protected override async _preCreate(...args: Parameters<Base["_preCreate"]>): Promise<boolean | undefined> {
    if ((await super._preCreate(...args)) === false) return false;
    const actor = this.parent;
    const isCopy = actor.items.some(({ system }) => system instanceof MoveModel && system.kind === "basic");
    if (isCopy) return undefined;
    const moves = (await game.packs.get(BASIC_MOVES)?.getDocuments()) ?? [];
    const copies = moves
      .filter((move) => move instanceof Item)
      .map((move) => game.items.fromCompendium(move, { clearSort: false, keepId: true }));
    const items = [...actor.items.map((item) => item.toObject()), ...copies];
    const prototypeToken = characterToken("hurt");
    actor.updateSource({ items, prototypeToken });
    return undefined;
  }

  protected override async _preUpdate(...args: Parameters<Base["_preUpdate"]>): Promise<boolean | undefined> {
    if ((await super._preUpdate(...args)) === false) return false;
    recordHandEdit(this.parent, args[0], (system) => new BitchModel(system, { strict: false }).character, describeEdit);
    return undefined;
  }
}

export function characterIn({ system }: Actor.Implementation): Character | undefined {
  return system instanceof BitchModel ? system.character : undefined;
}
