import { sum } from "../common/numbers.ts";
import { present, toneOfShare, type Gauge, type Glance, type Tag, type Vantage } from "../common/outlook.ts";
import { say } from "../common/text.ts";
import type { Doc } from "../common/world.ts";
import { classItemOf, classOf, rowAfter } from "./class.ts";
import type { Delver } from "./delver.ts";
import { armourClassOf, shownArmour } from "./fighter.ts";
import { houseRules } from "./house-rules.ts";
import { speedInWords } from "./load/bearer.ts";
import { LAST_BLOCK } from "./load/movement.ts";
import { loadOf, paceOf, type Load } from "./load/pace.ts";
import type { Party } from "./party.ts";
import { TURNS_BETWEEN_RESTS } from "./travel/journey.ts";
import { isBurning, lightsOf, radiusOf } from "./travel/light.ts";
import { marchOf, rateInWords, travellers } from "./travel/march.ts";
import { eats, rationsOf } from "./travel/rations.ts";

/** It is full at the most that she can carry and still move. */
function loadGauge(load: Load): Gauge {
  const max = load.unit === "slots" ? load.block * LAST_BLOCK : Math.max(...load.bands.map(({ most }) => most));
  const tone = load.speed.state === "moving" ? undefined : "bad";
  return { label: say("PRIMROSE.Load.Title"), value: load.total, max, shape: "bar", tone };
}

export function delverGlance({ world, campaign }: Vantage, doc: Doc, { hp, level, xp }: Delver): Glance {
  const rules = houseRules(campaign);
  const [load, pace, role] = [loadOf(world, doc, rules), paceOf(world, doc, rules), classItemOf(doc)];
  const next = rowAfter(classOf(doc), level);
  const flames = lightsOf(doc).filter((light) => isBurning(light, world.time));
  return {
    calling: role ? say("PRIMROSE.Glance.Level", { role: role.name, level }) : say("TYPES.Actor.delver"),
    gauges: present([
      { label: say("PRIMROSE.Field.hp"), ...hp, shape: "bar", tone: toneOfShare(hp) },
      load && loadGauge(load),
    ]),
    readings: [
      {
        label: say("PRIMROSE.Glance.Armour"),
        value: shownArmour(armourClassOf(doc, world.time).ac, rules),
        hint: say("PRIMROSE.Glance.ArmourHint"),
      },
      {
        label: say("PRIMROSE.Load.Pace"),
        value: speedInWords(pace.inches, rules),
        hint: say("PRIMROSE.Glance.PaceHint"),
      },
    ],
    tags: present<Tag>([
      pace.state !== "moving" && { text: say(`PRIMROSE.Load.State.${pace.state}`), tone: "bad" },
      next && xp >= next.xp && { text: say("PRIMROSE.Glance.MayRise"), tone: "good" },
      ...flames.map(({ name }) => ({ text: say("PRIMROSE.Glance.Lit", { name }) })),
    ]),
  };
}

export function partyGlance({ world, campaign }: Vantage, doc: Doc, party: Party): Glance {
  const { journey, unapproved } = party;
  const [march, marching] = [marchOf(world, party, houseRules(campaign)), travellers(world, party)];
  const [rations, mouths] = [sum([doc, ...marching].map(rationsOf)), marching.filter(eats).length];
  const isBelow = journey.place === "dungeon" && marching.length > 0;
  const sinceRest = { label: say("PRIMROSE.Glance.SinceRest"), value: journey.sinceRest, max: TURNS_BETWEEN_RESTS };
  return {
    calling: say(`PRIMROSE.Glance.Place.${journey.place}`, { count: marching.length }),
    gauges: isBelow ? [{ ...sinceRest, shape: "track", tone: "mixed" }] : [],
    readings: present([
      march && {
        label: say("PRIMROSE.Load.Pace"),
        value: rateInWords(march, journey),
        hint: say("PRIMROSE.Glance.MarchHint"),
      },
      { label: say("PRIMROSE.Glance.Rations"), value: rations, hint: say("PRIMROSE.Rations.Hint", { mouths }) },
    ]),
    tags: present<Tag>([
      isBelow &&
        !marching.some((each) => radiusOf(each, world.time)) && { text: say("PRIMROSE.Glance.Dark"), tone: "bad" },
      rations < mouths && { text: say("PRIMROSE.Glance.Hungry"), tone: "mixed" },
      unapproved.length > 0 && { text: say("PRIMROSE.Glance.Reports", { count: unapproved.length }), tone: "good" },
    ]),
  };
}
