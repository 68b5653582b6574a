import { suffers, viewOf } from "../common/hazards.ts";
import type { Held } from "../common/items.ts";
import type { Play } from "../common/play.ts";
import { listOf, say, type Text } from "../common/text.ts";
import type { Doc, Ref } from "../common/world.ts";
import { aboard, berthOf, changeBerth } from "./crew.ts";
import { DEPENDENCE, digest, type Diners } from "./eating.ts";
import { soundGoods, type Good } from "./good.ts";
import { goodNamed } from "./library.ts";
import { record } from "./log.ts";
import { watersOf } from "./sea.ts";
import { requireShip } from "./ship.ts";
import { addStores, lotInWords, storesInWords, unstow } from "./stow.ts";

/** One person at table. An unnamed hand has no `doc`. */
type Mouth = { doc?: Doc; diet: string; isDependent: boolean };

function mouthsOf(play: Play, vessel: Ref): Mouth[] {
  const [{ ship }, view] = [requireShip(play, vessel), viewOf(play)];
  const { count, diet, dependent } = ship.hands;
  return [
    ...aboard(view, vessel).map((doc) => ({
      doc,
      diet: berthOf(ship, doc)?.diet ?? "",
      isDependent: suffers(view, doc, DEPENDENCE),
    })),
    ...Array.from({ length: count }, (_, index) => ({ diet, isDependent: index < dependent })),
  ];
}

/** A meal that she took for herself since the last one stands in for it. */
function hasEatenAlready(play: Play, vessel: Ref, { doc }: Mouth): boolean {
  const berth = doc && berthOf(requireShip(play, vessel).ship, doc);
  if (berth?.hasEaten) changeBerth(play, vessel, berth, { hasEaten: false });
  return !!berth?.hasEaten;
}

/** The good that she eats, from the sea if it is free there, or else from the oldest stack. */
function dishFor(play: Play, vessel: Ref, free: Held<Good>[], { diet, isDependent }: Mouth): Held<Good> | undefined {
  const isWanted = ({ system }: Held<Good>): boolean =>
    system.food && (isDependent ? system.effect === "nectar" : system.slug === diet);
  if (!diet && !isDependent) return undefined;
  const fromSea = free.find(isWanted);
  const stack = fromSea ? undefined : soundGoods(play.require(vessel.uuid), play.draft.time).find(isWanted);
  if (stack) unstow(play, vessel, stack, 1);
  return fromSea ?? stack;
}

function dinersAmong(mouths: Mouth[]): Diners {
  return {
    crew: mouths.flatMap(({ doc }) => doc ?? []),
    hands: mouths.filter(({ doc, isDependent }) => !doc && !isDependent).length,
  };
}

function named(mouths: Mouth[]): Text {
  const count = mouths.filter(({ doc }) => !doc).length;
  const hands = count ? [say(count === 1 ? "PRIMROSE.Crew.OneHand" : "PRIMROSE.Crew.ManyHands", { count })] : [];
  return listOf([...mouths.flatMap(({ doc }) => doc?.name ?? []), ...hands]);
}

/**
 * One meal for everyone aboard, the named first. Whoever cannot have her chosen dish has an ordinary meal,
 * unless only nectar feeds her. Returns the named crew who were fed, and whether this meal emptied the stores.
 */
export async function serveMeal(play: Play, vessel: Ref): Promise<{ fed: Doc[]; hasRunOut: boolean }> {
  const slugs = watersOf(play.require(vessel.uuid)).goods;
  const free = (await Promise.all(slugs.map((slug) => goodNamed(play, slug)))).flatMap((good) => good ?? []);
  const mouths = mouthsOf(play, vessel);
  const dishes = new Map<string, { good: Held<Good>; mouths: Mouth[] }>();
  const [plain, hungry]: [Mouth[], Mouth[]] = [[], []];
  const stock = requireShip(play, vessel).ship.meals;
  for (const mouth of mouths.filter((each) => !hasEatenAlready(play, vessel, each))) {
    const good = dishFor(play, vessel, free, mouth);
    if (good) dishes.set(good.name, { good, mouths: [...(dishes.get(good.name)?.mouths ?? []), mouth] });
    else (mouth.isDependent || plain.length >= stock ? hungry : plain).push(mouth);
  }

  const left = stock + addStores(play, vessel, "meals", -plain.length);
  if (plain.length) play.note(say("PRIMROSE.Mess.Ate", { meals: storesInWords("meals", plain.length), left }), vessel);
  for (const { good, mouths: eaters } of dishes.values()) {
    play.note(say("PRIMROSE.Mess.Dish", { lot: lotInWords(good, eaters.length), names: named(eaters) }), vessel);
    await digest(play, vessel, good, dinersAmong(eaters));
  }
  if (hungry.length) record(play, vessel, say("PRIMROSE.Mess.Hungry", { names: named(hungry) }));
  return {
    fed: mouths.flatMap((mouth) => (mouth.doc && !hungry.includes(mouth) ? [mouth.doc] : [])),
    hasRunOut: stock > 0 && !left,
  };
}
