import { describeEdit } from "../../rules/dungeon-bitches/edits.ts";
import { flag } from "../common/fields.ts";
import { recordHandEdit } from "../common/hand-edits.ts";
import { personSchema } from "./person-schema.ts";

const npcSchema = () => ({
  ...personSchema(),
  /** She keeps her Bonds, but is left out of the web and of every list of people. */
  archived: flag(),
});

type Schema = ReturnType<typeof npcSchema>;
type Base = foundry.abstract.TypeDataModel<Schema, Actor.Implementation>;

/** She has no stats, Hurt or Experience, and only holds Bonds. */
export class NpcModel extends foundry.abstract.TypeDataModel<Schema, Actor.Implementation> {
  static override defineSchema(): Schema {
    return npcSchema();
  }

  protected override async _preUpdate(...args: Parameters<Base["_preUpdate"]>): Promise<boolean | undefined> {
    if ((await super._preUpdate(...args)) === false) return false;
    recordHandEdit(this.parent, args[0], (system) => new NpcModel(system, { strict: false }).toObject(), describeEdit);
    return undefined;
  }
}

/** Only a GM archives, and only an NPC of the directory: a token leaves the story by being deleted. */
export function mayArchive(actor: Actor.Implementation): boolean {
  return game.user.isGM && actor.system instanceof NpcModel && !actor.isToken && !actor.pack;
}

export async function setArchived(actor: Actor.Implementation, archived: boolean): Promise<void> {
  if (mayArchive(actor)) await actor.update({ system: { archived } });
}
