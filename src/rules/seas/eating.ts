import { GMS_ONLY } from "../common/audience.ts";
import { afflict, afflictionsOf, suffers, viewOf } from "../common/hazards.ts";
import type { Held } from "../common/items.ts";
import type { Play } from "../common/play.ts";
import { namesOf, say, signed, type Text } from "../common/text.ts";
import type { Ref } from "../common/world.ts";
import type { Good } from "./good.ts";
import { readTable } from "./library.ts";
import { record } from "./log.ts";
import { eatLotus } from "./lotus.ts";
import { requireShip } from "./ship.ts";
import { nextDawn } from "./watch.ts";

/** What a good does to those who eat it. Nothing here befalls anyone twice in one day. */

export const SOUL_SIGHT = "PRIMROSE.Affliction.soulSight";
export const DEPENDENCE = "PRIMROSE.Affliction.dependence";
export const DOUBLE_XP = "PRIMROSE.Affliction.doubleXp";
export const DISH = "PRIMROSE.Affliction.dish";

export const DEPENDENCE_DIE = 6;

/** `hands` counts the unnamed ones among them who are not yet dependent on nectar. */
export type Diners = { crew: Ref[]; hands: number };

/** Returns those who did not have it already. */
function forTheDay(play: Play, crew: Ref[], state: { key: string; source?: string; value?: number }): Ref[] {
  const { time } = play.draft;
  const has = (who: Ref): boolean =>
    afflictionsOf(viewOf(play), who, state.key).some(({ source }) => source === (state.source ?? ""));
  return crew.filter((who) => !has(who) && afflict(play, who, { ...state, length: nextDawn(time) - time }));
}

/** Whether it is the first time today for the vessel as a whole. */
function isFirstToday(play: Play, vessel: Ref, what: "omen" | "nectar"): boolean {
  const { uuid } = requireShip(play, vessel).doc;
  return !!play.draft.apply({ op: "set", uuid, path: `spentUntil.${what}`, value: nextDawn(play.draft.time) });
}

function tell(play: Play, ship: Ref, crew: Ref[], key: string, values: Record<string, Text> = {}): void {
  if (crew.length) play.note(say(key, { ...values, names: namesOf(crew) }), ship);
}

async function drinkNectar(play: Play, ship: Ref, diners: Diners): Promise<void> {
  const seers = forTheDay(play, diners.crew, { key: SOUL_SIGHT });
  tell(play, ship, seers, "PRIMROSE.Good.Note.SoulSight");
  const atRisk = seers.filter((who) => !suffers(viewOf(play), who, DEPENDENCE));
  const roll = async (count: number): Promise<number[]> => {
    const faces = count ? await play.dice.roll({ count, sides: DEPENDENCE_DIE, secret: true }) : [];
    const values = { faces: faces.join(", "), sides: DEPENDENCE_DIE };
    if (count) play.note(say("PRIMROSE.Good.Note.DependenceDice", values), undefined, GMS_ONLY);
    return faces;
  };
  const faces = await roll(atRisk.length);
  for (const who of atRisk.filter((_, index) => faces[index] === 1)) {
    afflict(play, who, { key: DEPENDENCE, length: 0 });
    record(play, ship, say("PRIMROSE.Good.Note.Dependent", { name: who.name }));
  }
  const hands = diners.hands && isFirstToday(play, ship, "nectar") ? diners.hands : 0;
  const count = (await roll(hands)).filter((face) => face === 1).length;
  if (play.draft.add({ uuid: ship.uuid, path: "hands.dependent", by: count })) {
    record(play, ship, say("PRIMROSE.Good.Note.HandsDependent", { count }));
  }
}

export async function digest(play: Play, ship: Ref, good: Held<Good>, diners: Diners): Promise<void> {
  const [{ name, system }, { crew }] = [good, diners];
  if (system.effect === "nectar") await drinkNectar(play, ship, diners);
  else if (system.effect === "lotus") for (const who of crew) await eatLotus(play, ship, who, good);
  else if (system.effect === "doubleXp") {
    tell(play, ship, forTheDay(play, crew, { key: DOUBLE_XP }), "PRIMROSE.Good.Note.DoubleXp");
  } else if (system.effect === "modifier") {
    const affected = forTheDay(play, crew, { key: DISH, source: name, value: system.value });
    tell(play, ship, affected, "PRIMROSE.Good.Note.Modifier", { value: signed(system.value) });
  } else if (system.effect === "omen" && isFirstToday(play, ship, "omen")) {
    record(play, ship, await readTable(play, "omens-and-portents"));
  }
}
