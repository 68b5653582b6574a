import * as v from "valibot";
import { asInertHtml } from "../../../rules/common/inert-text.ts";
import { deriveId, ID_PATTERN } from "../../../rules/common/ids.ts";
import { line } from "../../../rules/common/input.ts";
import { CLASS } from "../../../rules/old-school/class.ts";
import { classSchema } from "../../../rules/old-school/classes/schema.ts";
import { withRemovals } from "../../common/compat.ts";

/**
 * A class that a player has sent waits on her own User, where only she and a GM can write, and where it outlasts an
 * absent GM. The GM's verdict waits in the same place until she has heard it.
 */

/** Every write to a User reaches the whole table. */
export const MAX_OFFERS = 3;
export const MAX_OFFER_LENGTH = 50_000;

const offerSchema = v.object({
  name: v.pipe(line, v.nonEmpty()),
  /** Plain text, a paragraph each. */
  remarks: v.array(v.string()),
  role: classSchema,
  verdict: v.optional(v.picklist(["accepted", "declined"])),
});
const storedSchema = v.pipe(v.string(), v.maxLength(2 * MAX_OFFER_LENGTH), v.parseJson(), offerSchema);

export type Offer = v.InferOutput<typeof offerSchema>;
export type Filed = Offer & { id: string; user: User.Implementation };

export function offersOf(user: User.Implementation): Filed[] {
  return Object.entries(user.flags.primrose?.classOffers ?? {}).flatMap(([id, stored]) => {
    const parsed = v.safeParse(storedSchema, stored);
    return parsed.success && ID_PATTERN.test(id) ? [{ ...parsed.output, id, user }] : [];
  });
}

export function waitingOffers(): Filed[] {
  return game.users.contents.flatMap(offersOf).filter(({ verdict }) => !verdict);
}

/** `null` takes it away. */
export async function file(user: User.Implementation, id: string, offer: Offer | null): Promise<void> {
  const classOffers = withRemovals({ [id]: offer && JSON.stringify(v.parse(offerSchema, offer)) });
  await user.update({ flags: { primrose: { classOffers } } }, { render: false });
}

export async function addToWorld({ name, remarks, role }: Offer, id: string): Promise<Item.Implementation | undefined> {
  const description = remarks.map((remark) => `<p>${asInertHtml(remark)}</p>`).join("");
  // The slug is left for the world to give, so that no offer can take the place of another class.
  const system = { ...role, slug: "", description };
  if (!game.items.has(id)) await Item.implementation.create({ _id: id, name, type: CLASS, system }, { keepId: true });
  return game.items.get(id);
}

/** The Item's id is derived, so that accepting twice makes one class. */
export async function accept(offer: Filed): Promise<Item.Implementation | undefined> {
  const item = await addToWorld(offer, deriveId("class", offer.user.id ?? "", offer.id));
  if (item) await file(offer.user, offer.id, { ...offer, verdict: "accepted" });
  return item;
}

export function decline(offer: Filed): Promise<void> {
  return file(offer.user, offer.id, { ...offer, verdict: "declined" });
}
