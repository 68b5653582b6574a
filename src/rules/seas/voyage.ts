import * as v from "valibot";
import { announce, describeAnnouncement, openOffers, show } from "../common/announcement.ts";
import { GMS_ONLY } from "../common/audience.ts";
import { momentAt, SPANS, timeInWords } from "../common/clock.ts";
import { viewOf, type View } from "../common/hazards.ts";
import { wholeNumber } from "../common/input.ts";
import type { Play } from "../common/play.ts";
import { sleepSoundly } from "../common/revels.ts";
import { defineProcedure } from "../common/rulebook.ts";
import { listOf, Refusal, say, type Text } from "../common/text.ts";
import { refTo, type Doc, type Ref } from "../common/world.ts";
import { makeChecks } from "./checks.ts";
import { ableCrew, aboard } from "./crew.ts";
import { settleDues } from "./dues.ts";
import { fish } from "./fishing.ts";
import { soundGoods } from "./good.ts";
import { record } from "./log.ts";
import { comedownOf } from "./lotus.ts";
import { serveMeal } from "./mess.ts";
import { PERIL_HOOKS } from "./perils/hooks.ts";
import { rest } from "./rest.ts";
import { rhythmOf } from "./rhythm.ts";
import { seaOf, watersOf } from "./sea.ts";
import { isWrecked, requireShip, shipIn } from "./ship.ts";
import { WATCH, watchAt, type Watch } from "./watch.ts";

/** Ten days. The dice of one step travel in one request, which has a limit of its own. */
export const MAX_WATCHES = 20;

/** Why it cannot sail a watch now, if there is a reason. */
export function hindrance(view: View, doc: Doc): Text | undefined {
  const ship = shipIn(doc);
  if (ship && isWrecked(ship)) return say("PRIMROSE.Voyage.Wrecked", { name: doc.name });
  return PERIL_HOOKS[watersOf(doc).peril]?.holdsBack?.(view, doc);
}

function makeWay(play: Play, watch: Watch): void {
  const { doc, ship } = requireShip(play, watch.ship);
  const { uuid } = doc;
  // Of an odd day's run, the day takes the odd mile.
  const fullRun = watch.isDay ? Math.ceil(ship.speed / 2) : Math.floor(ship.speed / 2);
  const run = ship.orders.anchored ? 0 : Math.round((fullRun * (watch.to - watch.from)) / WATCH);
  const made = -play.draft.add({ uuid, path: "distance", by: -run });
  const [left, destination] = [ship.distance - made, ship.destination || say("PRIMROSE.Voyage.Landfall")];
  if (run) play.draft.apply({ op: "set", uuid, path: "inPort", value: false });

  const day = momentAt(watch.to).day;
  const when = say(watch.isDay ? "PRIMROSE.Voyage.ByDay" : "PRIMROSE.Voyage.ByNight", { day });
  const key = !run ? "Still" : left ? "Bound" : "Free";
  record(play, doc, say(`PRIMROSE.Voyage.Run.${key}`, { when, miles: made || run, left }));
  if (!made || left) return;
  record(play, doc, say("PRIMROSE.Voyage.Arrived", { destination }));
  watch.halts.push(destination);
}

async function eatAndHeal(play: Play, watch: Watch): Promise<void> {
  const { meals, healings, source } = rhythmOf(play, watch);
  if (source) play.note(source);
  let fed = aboard(viewOf(play), watch.ship);
  for (let index = 0; index < Math.max(meals, healings); index++) {
    if (index < meals) {
      const served = await serveMeal(play, watch.ship);
      fed = served.fed;
      if (served.hasRunOut) watch.halts.push(say("PRIMROSE.Voyage.Halt.Meals"));
    }
    if (index < healings) await rest(play, watch.ship, fed);
  }
}

/** Whether to hold off a comedown is her choice, and the next watch would take it from her. */
function warnOfComedowns(play: Play, { ship, to, halts }: Watch): void {
  const view = viewOf(play);
  if (!soundGoods(play.require(ship.uuid), to).some(({ system }) => system.effect === "lotus")) return;
  for (const who of ableCrew(view, ship)) {
    const start = comedownOf(view, who)?.start ?? -Infinity;
    if (start >= to && start < to + WATCH) halts.push(say("PRIMROSE.Voyage.Halt.High", { name: who.name }));
  }
}

/** All of a passage is this one function, so a week at once is the same as a week watch by watch. */
export async function sailWatch(play: Play, ship: Ref): Promise<Watch> {
  const watch: Watch = { ship: refTo(ship), ...watchAt(play.draft.time), halts: [] };
  const asked = play.asks.length;
  play.draft.apply({ op: "setClock", from: watch.from, to: watch.to });
  makeWay(play, watch);
  const dues = await settleDues(play, ship);
  watch.halts.push(...dues.filter(({ isGrave }) => isGrave).map(({ text }) => text));
  await fish(play, watch);
  await eatAndHeal(play, watch);
  if (!watch.isDay && watch.to - watch.from >= SPANS.night) sleepSoundly(play, aboard(viewOf(play), ship));
  await makeChecks(play, watch);
  const here = watersOf(play.require(ship.uuid)).peril;
  for (const [peril, hooks] of Object.entries(PERIL_HOOKS)) await hooks.watch?.(play, watch, peril === here);
  warnOfComedowns(play, watch);
  if (play.asks.length > asked && !watch.halts.length) watch.halts.push(say("PRIMROSE.Voyage.Halt.Choice"));
  return watch;
}

/** `from` is the time that the GM saw. If two GMs press at once, the second finds the clock moved, and is refused. */
const passage = v.object({ watches: v.optional(wholeNumber(1, MAX_WATCHES), 1), from: v.optional(v.number()) });

export const sail = defineProcedure(passage, {
  id: "seas.sail",
  gmOnly: true,

  async start(play, { watches, from = play.draft.time }) {
    const { doc } = requireShip(play, play.home);
    if (from !== play.draft.time)
      throw new Refusal("PRIMROSE.Voyage.ClockMoved", { time: timeInWords(play.draft.time) });
    const held = (): Text | undefined => hindrance(viewOf(play), play.require(doc.uuid));
    const reason = held();
    if (reason) throw new Refusal("PRIMROSE.Voyage.Held", { reason });

    let [sailed, halts]: [number, Text[]] = [0, []];
    while (sailed < watches && !halts.length) {
      halts = [...(await sailWatch(play, doc)).halts, ...[held() ?? []].flat()];
      sailed++;
    }

    const sea = seaOf(doc);
    const title = say(sailed === 1 ? "PRIMROSE.Voyage.Title.One" : "PRIMROSE.Voyage.Title.Many", { count: sailed });
    const detail = say("PRIMROSE.Voyage.Detail", { place: sea?.name ?? doc.name, time: timeInWords(play.draft.time) });
    const shown = play.facts.splice(0);
    announce(play, title, sea?.img ?? doc.img, detail);
    play.facts.push(...shown);
    if (sailed < watches) {
      const text = say("PRIMROSE.Voyage.Halted", { sailed, watches, reasons: listOf(halts) });
      show(play, { type: "text", text, audience: GMS_ONLY });
    }
    return title;
  },

  choices: openOffers,
  describe: describeAnnouncement,
});
