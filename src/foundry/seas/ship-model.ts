import { MAX_HIT_POINTS } from "../../rules/old-school/delver.ts";
import { MAX_STRIKES } from "../../rules/old-school/monster.ts";
import { describeEdit } from "../../rules/seas/edits.ts";
import { MAX_CAPACITY, MAX_HANDS, STAGES, VESSELS, type Ship } from "../../rules/seas/ship.ts";
import { count, decimal, flag, group, html, list, oneOf, text, whole } from "../common/fields.ts";
import { recordHandEdit } from "../common/hand-edits.ts";
import { bonus, purse } from "../old-school/body-schema.ts";
import { trimCountedCoin } from "../old-school/counted-coin.ts";

const hands = () => whole(0, { min: 0, max: MAX_HANDS });
const hull = () => whole(100, { min: 0, max: MAX_HIT_POINTS });
const price = (initial: number) => decimal(initial, { min: 0 });

const schema = () => ({
  epithet: text(),
  vessel: oneOf(VESSELS, "ship"),
  crew: list({ id: text(), uuid: text(), name: text(), diet: text(), hasEaten: flag() }),
  helm: text(),
  hands: group({ count: hands(), diet: text(), dependent: hands() }),
  hull: group({ value: hull(), max: hull(), mend: whole(10, { min: 1 }) }),
  speed: count(72),
  distance: count(),
  destination: text(),
  inPort: flag(),
  capacity: whole(40, { min: 0, max: MAX_CAPACITY }),
  meals: count(),
  timber: count(),
  ammunition: count(),
  dice: group({ fishing: text("2d6"), rest: text("1d3") }),
  cannon: group({ guns: whole(2, { min: 0, max: MAX_STRIKES }), damage: text("4d6"), bonus: bonus() }),
  prices: group({ meals: price(0.5), timber: price(25), ammunition: price(20) }),
  coins: purse(),
  countedCoin: count(),
  orders: group({ fishing: flag(), fisher: text(), searching: flag(), anchored: flag() }),
  tallies: list({ uuid: text(), name: text(), count: count() }),
  spentUntil: group({ omen: whole(0, {}), nectar: whole(0, {}) }),
  maelstrom: group({ stage: oneOf(STAGES, ""), pull: count(), escape: count(), hours: count(), until: decimal(0, {}) }),
  sickHands: list({ id: text(), dies: decimal(0, {}) }),
  haunting: group({ isOn: flag(), isGhostSlain: flag() }),
  log: list({ id: text(), time: decimal(0, {}), text: text(), secret: flag() }),
  notes: html(),
  gmNotes: html(),
});

type Schema = ReturnType<typeof schema>;
type Base = foundry.abstract.TypeDataModel<Schema, Actor.Implementation>;

export class ShipModel extends foundry.abstract.TypeDataModel<Schema, Actor.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }

  /** A copy of the stored data. The return type is what holds this schema to the rules' own idea of it. */
  get rules(): Ship {
    return this.toObject();
  }

  protected override async _preCreate(...args: Parameters<Base["_preCreate"]>): Promise<boolean | undefined> {
    if ((await super._preCreate(...args)) === false) return false;
    // The players share it.
    const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
    this.parent.updateSource({ ownership, prototypeToken: { actorLink: true, bar1: { attribute: "hull" } } });
    return undefined;
  }

  protected override async _preUpdate(...args: Parameters<Base["_preUpdate"]>): Promise<boolean | undefined> {
    if ((await super._preUpdate(...args)) === false) return false;
    trimCountedCoin(this.parent, args[0]);
    const asStored = (system: object): Ship =>
      new ShipModel({ vessel: this.vessel, ...system }, { strict: false }).rules;
    recordHandEdit(this.parent, args[0], asStored, describeEdit);
    return undefined;
  }
}
