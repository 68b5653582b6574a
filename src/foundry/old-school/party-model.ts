import type { Party } from "../../rules/old-school/party.ts";
import { html, list, text } from "../common/fields.ts";
import { count, purse } from "./body-schema.ts";

const schema = () => ({
  epithet: text(),
  members: list({ id: text(), uuid: text(), name: text(), mount: text() }),
  bank: list({ id: text(), name: text(), xp: count() }),
  coins: purse(),
  notes: html(),
  gmNotes: html(),
});

type Schema = ReturnType<typeof schema>;
type Base = foundry.abstract.TypeDataModel<Schema, Actor.Implementation>;

export class PartyModel extends foundry.abstract.TypeDataModel<Schema, Actor.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }

  /** A copy of the stored data. The return type is what holds this schema to the rules' own idea of it. */
  get rules(): Party {
    return this.toObject();
  }

  protected override async _preCreate(...args: Parameters<Base["_preCreate"]>): Promise<boolean | undefined> {
    if ((await super._preCreate(...args)) === false) return false;
    // The players share it.
    const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
    this.parent.updateSource({ ownership, prototypeToken: { actorLink: true } });
    return undefined;
  }
}
