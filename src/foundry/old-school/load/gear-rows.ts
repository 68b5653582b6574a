import type { Held } from "../../../rules/common/items.ts";
import { sum } from "../../../rules/common/numbers.ts";
import { say, type Text } from "../../../rules/common/text.ts";
import type { Doc } from "../../../rules/common/world.ts";
import { delverOf } from "../../../rules/old-school/delver.ts";
import type { HouseRules } from "../../../rules/old-school/house-rules.ts";
import { CARRIED_TYPES, GEAR, type Carried } from "../../../rules/old-school/items.ts";
import { allInside, contentsOf, isContainer } from "../../../rules/old-school/load/containers.ts";
import { isForbidden } from "../../../rules/old-school/load/keeping.ts";
import { ownBurdens } from "../../../rules/old-school/load/pace.ts";
import { bagOf } from "../../../rules/old-school/load/slots.ts";
import { offerFor } from "../../../rules/old-school/load/trade.ts";
import { isTreasure, rounded } from "../../../rules/old-school/load/weights.ts";
import { moneyInWords } from "../../../rules/old-school/money.ts";
import { byName } from "../../common/words.ts";

/** Deeper containers are indented no further, so that their names stay in sight. */
const DEEPEST_INDENT = 3;

type Tag = { text: Text; isWarning?: boolean };

/** Arms, armour, other gear, and last the containers with what they hold. */
export function inListOrder(a: Held<Carried>, b: Held<Carried>): number {
  const rank = (item: Held<Carried>): number => CARRIED_TYPES.indexOf(item.type) + Number(isContainer(item));
  return rank(a) - rank(b) || byName(a, b);
}

/** The list on her Gear tab. Each container is followed by its contents. */
export class GearRows {
  readonly #doc: Doc;
  readonly #rules: HouseRules;
  readonly #amounts: Map<string | undefined, number>;
  readonly #bag: string | undefined;

  constructor(doc: Doc, rules: HouseRules) {
    this.#doc = doc;
    this.#rules = rules;
    this.#amounts = new Map(ownBurdens(doc, rules).map(({ item, amount }) => [item, amount]));
    this.#bag = rules.loadMode === "slots" ? bagOf(doc)?._id : undefined;
  }

  inside(container = "", depth = 0): object[] {
    return contentsOf(this.#doc, container)
      .sort(inListOrder)
      .flatMap((item) => [
        this.#row(item, container, depth),
        ...(isContainer(item) ? this.inside(item._id, depth + 1) : []),
      ]);
  }

  #row(item: Held<Carried>, container: string, depth: number): object {
    const { _id: id, name, img, type, system } = item;
    const amount = this.#amounts.get(id);
    return {
      ...{ id, name, img, quantity: system.quantity, isEquipped: system.equipped },
      indent: Math.min(depth, DEEPEST_INDENT),
      place: isContainer(item) ? id : container,
      isContainer: isContainer(item),
      canEquip: type !== GEAR && !!delverOf(this.#doc),
      tags: this.#tags(item),
      bulk: amount ?? "–",
      bulkHint: this.#bulkHint(item, amount),
    };
  }

  #bulkHint({ _id, system }: Held<Carried>, amount: number | undefined): Text {
    const { slots, bundle, weight, quantity } = system;
    if (_id === this.#bag) return say("PRIMROSE.Gear.Bulk.Bag");
    if (this.#rules.loadMode === "slots") return say("PRIMROSE.Gear.Bulk.Slots", { slots, bundle });
    return amount ? say("PRIMROSE.Gear.Bulk.Weight", { quantity, weight }) : say("PRIMROSE.Gear.Bulk.Unweighed");
  }

  #tags(item: Held<Carried>): Tag[] {
    const { quantity, bundle } = item.system;
    const worth = moneyInWords(offerFor(item, quantity, 0, this.#rules), this.#rules);
    const isBundled = this.#rules.loadMode === "slots" && bundle > 1 && quantity > 1;
    return [
      !quantity && { text: say("PRIMROSE.Gear.Tag.None"), isWarning: true },
      isForbidden(this.#doc, item) && { text: say("PRIMROSE.Gear.Tag.Forbidden"), isWarning: true },
      isTreasure(item) && { text: say("PRIMROSE.Gear.Tag.Worth", { worth }) },
      isBundled && { text: say("PRIMROSE.Gear.Tag.Bundle", { bundle }) },
      isContainer(item) && this.#fullness(item),
    ].filter((tag) => !!tag);
  }

  #fullness({ _id, system }: Held<Carried>): Tag | false {
    const inside = allInside(this.#doc, _id);
    if (!inside.length) return { text: say("PRIMROSE.Gear.Tag.Empty") };
    const capacity = Number(system.capacity) * system.quantity;
    if (this.#rules.loadMode === "slots" || !capacity) return false;
    const weight = rounded(sum(inside.map((held) => this.#amounts.get(held._id) ?? 0)));
    const isWarning = weight > capacity;
    return {
      text: say(isWarning ? "PRIMROSE.Gear.Tag.Overfull" : "PRIMROSE.Gear.Tag.Holds", { weight, capacity }),
      isWarning,
    };
  }
}
