import type { Held } from "../../common/items.ts";
import type { Gear } from "../items.ts";
import { hasTrait } from "../traits.ts";

/** An Item that is kept inside another document, as JSON. */
export function keptItem({ item }: { item: string }): Held<Gear> {
  return JSON.parse(item) as Held<Gear>;
}

/** Each has the id under which it is fitted. */
export function fittingsOf({ fittings }: Gear): Held<Gear>[] {
  return fittings.map((fitting) => ({ ...keptItem(fitting), _id: fitting.id }));
}

export function givesLight(gear: Gear): boolean {
  const all = [gear, ...fittingsOf(gear).map(({ system }) => system)];
  return gear.kind === "light" || all.some((each) => hasTrait(each, "shines"));
}
