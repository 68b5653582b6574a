import { rollFormula } from "../common/formula.ts";
import { viewOf } from "../common/hazards.ts";
import type { Play } from "../common/play.ts";
import { rollOnTable, rowInWords, tableProblem } from "../common/roll-tables.ts";
import { say, type Text } from "../common/text.ts";
import type { Ref } from "../common/world.ts";
import { ableCrew } from "./crew.ts";
import { goodNamed, tableNamed } from "./library.ts";
import { record } from "./log.ts";
import { PERIL_HOOKS } from "./perils/hooks.ts";
import { watersOf, type Sea } from "./sea.ts";
import { requireShip } from "./ship.ts";
import { addStores, storesInWords, stow } from "./stow.ts";
import type { Watch } from "./watch.ts";

/** `good` is a slug or a link. What names no good is plain meals. */
type Haul = { good: string; name: string };

async function haulFrom(play: Play, ship: Ref, { table: name, good }: Sea["fishing"]): Promise<Haul> {
  const table = name ? await tableNamed(play, name) : undefined;
  const problem = table ? tableProblem(table) : name && say("PRIMROSE.Sea.Missing.table", { name });
  if (problem) play.note(problem, ship);
  const [row] = table && !problem ? (await rollOnTable(play, table)).rows : [];
  return row ? { good: row.link, name: rowInWords(row) } : { good, name: "" };
}

async function land(play: Play, ship: Ref, haul: Haul, count: number): Promise<Text> {
  const good = haul.good ? await goodNamed(play, haul.good) : undefined;
  if (good) return stow(play, ship, good, count);
  const stores = storesInWords("meals", addStores(play, ship, "meals", count));
  return haul.name ? say("PRIMROSE.Hold.Of", { stores, name: haul.name }) : stores;
}

/** A day's fishing, if the crew has orders for it. With her fisher unable and no hands, whoever is able does it. */
export async function fish(play: Play, watch: Watch): Promise<void> {
  const { doc, ship } = requireShip(play, watch.ship);
  if (!watch.isDay || !ship.orders.fishing) return;
  const able = ableCrew(viewOf(play), doc);
  const fisher = able.find(({ uuid }) => uuid === ship.orders.fisher) ?? (ship.hands.count ? undefined : able[0]);
  if (!fisher && !ship.hands.count) return;
  const { fishing, peril } = watersOf(doc);
  const hooks = PERIL_HOOKS[peril];
  if (hooks?.fish) return hooks.fish(play, watch, fisher);

  const { total } = await rollFormula(play.dice, ship.dice.fishing);
  const count = Math.max(0, Math.floor(total * fishing.factor));
  const gained = count
    ? await land(play, doc, await haulFrom(play, doc, fishing), count)
    : say("PRIMROSE.Hold.Nothing");
  const values = { gained, total, factor: fishing.factor };
  record(play, doc, say(fishing.factor === 1 ? "PRIMROSE.Voyage.Fished" : "PRIMROSE.Voyage.FishedTimes", values));
}
