import { SPANS, UNITS } from "../common/clock.ts";
import { belongingsTold, ifAny, ifNamed } from "../common/gains.ts";
import { sum } from "../common/numbers.ts";
import { type Outlook, type Timer } from "../common/outlook.ts";
import { say } from "../common/text.ts";
import type { Doc } from "../common/world.ts";
import {
  ADVENTURER,
  adventurerOf,
  conditionName,
  CONDITIONS,
  DENIZEN,
  MAX_LORE,
  MAX_RESOLVE,
  pathOf,
} from "./adventurer.ts";
import { slotsOf } from "./adventurers/slots.ts";
import { AUGMENT, augmentsOf } from "./augments/augment.ts";
import { suitName } from "./cards.ts";
import { challengeIn } from "./challenge/state.ts";
import { camp } from "./crawl/camp.ts";
import { city } from "./crawl/city.ts";
import { flamesOf } from "./crawl/darkness.ts";
import { GEAR, SPELL, TALENT } from "./items.ts";
import { AFFLICTION, afflictionsOf, sufferedBy } from "./plagues/afflictions.ts";

function plagueTimers(doc: Doc): Timer[] {
  return afflictionsOf(doc)
    .filter(({ system }) => system.lasts === "days")
    .map(({ _id: id, name: what, system: { ends, days } }) => ({
      id,
      what,
      from: ends - days * UNITS.days,
      at: ends,
      event: "ends",
    }));
}

/** A cipher's channel, and the signal of a skull that has ejected. */
function augmentTimers(doc: Doc): Timer[] {
  return augmentsOf(doc).flatMap(({ _id: id, name: what, system: { does, fired, firedAt } }) => {
    const span = does.ejects ? UNITS.days : does.cipher ? SPANS.turn : 0;
    return fired && span ? [{ id, what, from: firedAt, at: firedAt + span, event: "ends" }] : [];
  });
}

export const outlook: Outlook = {
  game: "tarot",
  cast: { [ADVENTURER]: "character", [DENIZEN]: "extra" },

  glance({ world }, doc) {
    const adventurer = adventurerOf(doc);
    if (!adventurer) return undefined;
    const { resolve, lore, attributes } = adventurer;
    const [path, slots] = [pathOf(adventurer), Object.values(slotsOf(doc))];
    const load = { value: sum(slots.map(({ used }) => used)), max: sum(slots.map(({ max }) => max)) };
    return {
      calling:
        attributes[path] > 0
          ? say("PRIMROSE.Adventurer.Path", { suit: suitName(path) })
          : say("TYPES.Actor.adventurer"),
      gauges: [
        { label: say("PRIMROSE.Field.resolve"), value: resolve.value, max: MAX_RESOLVE, shape: "track", tone: "good" },
        { label: say("PRIMROSE.Field.lore"), value: lore.value, max: MAX_LORE, shape: "track" },
        { label: say("PRIMROSE.Load.Title"), ...load, shape: "bar", tone: load.value > load.max ? "bad" : undefined },
      ],
      readings: [],
      tags: [
        ...sufferedBy(doc, world.time).map(({ name }) => ({ text: name, tone: "bad" as const })),
        ...flamesOf(doc).map(({ name, system: { flickers } }) => ({
          text: say(flickers.max ? "PRIMROSE.Glance.Flickers" : "PRIMROSE.Glance.Lit", { name, count: flickers.value }),
        })),
      ],
    };
  },

  timers: (_view, doc) => [...plagueTimers(doc), ...augmentTimers(doc)],

  retell(_view, _doc, gains) {
    const marked = CONDITIONS.filter((condition) => gains.settings(`conditions.${condition}`).includes(true));
    const gold = gains.net("gold");
    const money = say("PRIMROSE.Recap.Gold", { count: Math.abs(gold) });
    return [
      ifAny("PRIMROSE.Recap.Resolve", gains.lost("resolve.value")),
      ifNamed("PRIMROSE.Recap.Marked", marked.filter((condition) => condition !== "dead").map(conditionName)),
      ifNamed("PRIMROSE.Recap.Plagued", gains.items([AFFLICTION]).got),
      ifAny("PRIMROSE.Recap.Xp", gains.gained("xp")),
      ifNamed("PRIMROSE.Recap.Learnt", gains.items([TALENT, SPELL]).got),
      gold !== 0 && say(gold > 0 ? "PRIMROSE.Recap.Richer" : "PRIMROSE.Recap.Poorer", { money }),
      ...belongingsTold(gains, [GEAR, AUGMENT]),
      gains.settings("conditions.dead").at(-1) === true && say("PRIMROSE.Recap.Died"),
    ];
  },

  underWay({ world }, { procedure, isAwaited }) {
    if (isAwaited && procedure === camp.id) return say("PRIMROSE.Night.UnderWay.camp");
    if (isAwaited && procedure === city.id) return say("PRIMROSE.Night.UnderWay.city");
    return procedure.startsWith("tarot.") && challengeIn(world) ? say("PRIMROSE.Night.UnderWay.challenge") : undefined;
  },
};
