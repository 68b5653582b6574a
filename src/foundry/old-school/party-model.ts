import { MAX_DISCOUNT } from "../../rules/old-school/load/haggle-odds.ts";
import type { Party } from "../../rules/old-school/party.ts";
import { count, flag, group, html, list, text, whole } from "../common/fields.ts";
import { purse } from "./body-schema.ts";
import { trimCountedCoin } from "./counted-coin.ts";
import { journeySchema, refereeSchema } from "./travel/journey-schema.ts";

const schema = () => ({
  epithet: text(),
  members: list({ id: text(), uuid: text(), name: text(), mount: text() }),
  journey: journeySchema(),
  referee: refereeSchema(),
  bank: list({ id: text(), name: text(), xp: count() }),
  deeds: list({ id: text(), text: text(), good: flag() }),
  visit: group({ markup: whole(0, { min: -MAX_DISCOUNT, max: MAX_DISCOUNT }), deed: text() }),
  coins: purse(),
  countedCoin: count(),
  reports: list({
    id: text(),
    author: group({ uuid: text(), name: text() }),
    title: text(),
    text: text(),
    link: text(),
    time: whole(0, {}),
  }),
  unapproved: list({ id: text() }),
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

  protected override async _preUpdate(...args: Parameters<Base["_preUpdate"]>): Promise<boolean | undefined> {
    if ((await super._preUpdate(...args)) === false) return false;
    trimCountedCoin(this.parent, args[0]);
    return undefined;
  }
}
