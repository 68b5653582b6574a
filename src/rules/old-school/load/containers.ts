import type { Held } from "../../common/items.ts";
import type { Doc, ItemData } from "../../common/world.ts";
import { carriedBy, GEAR, type Carried } from "../items.ts";

type Holder = Pick<Doc, "items">;

export function isContainer({ type, system }: ItemData): boolean {
  return type === GEAR && (system.use === "bag" || system.use === "container");
}

/** The containers around an Item, innermost first. One that is somehow inside itself counts as loose. */
export function containersAround(doc: Holder, item: Held<Carried>): Held<Carried>[] {
  const containers = carriedBy(doc).filter(isContainer);
  const around: Held<Carried>[] = [];
  const outside = ({ system }: Held<Carried>): Held<Carried> | undefined =>
    containers.find(({ _id }) => _id === system.container);
  for (let next = outside(item); next && !around.includes(next); next = outside(next)) around.push(next);
  return around.some(({ _id }) => _id === item._id) ? [] : around;
}

/** The id of the container that it is directly in, or "" if it is loose. */
export function placeOf(doc: Holder, item: Held<Carried>): string {
  return containersAround(doc, item)[0]?._id ?? "";
}

/** What is directly in that container, or with "", what is loose. */
export function contentsOf(doc: Holder, container: string): Held<Carried>[] {
  const holder = { items: doc.items };
  const near = carriedBy(holder).filter(({ system }) => !container || system.container === container);
  return near.filter((item) => placeOf(holder, item) === container);
}

/** What is in it at any depth. */
export function allInside(doc: Holder, container: string): Held<Carried>[] {
  return contentsOf(doc, container).flatMap((item) => [item, ...allInside(doc, item._id)]);
}
