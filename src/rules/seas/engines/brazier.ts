import * as v from "valibot";
import { announce, describeAnnouncement, show } from "../../common/announcement.ts";
import { rollFormula } from "../../common/formula.ts";
import { mortalOf } from "../../common/hazards.ts";
import { sendIntent, type Cause } from "../../common/intents.ts";
import type { Play } from "../../common/play.ts";
import { defineProcedure } from "../../common/rulebook.ts";
import { Refusal, say, type Text } from "../../common/text.ts";
import { TABLE, type Doc } from "../../common/world.ts";
import { ENGINES_ICON, reachEngines, setOnEngines, type Engines } from "./engines.ts";

export const FUELS = ["peat", "coal", "wood"] as const;
export const RING_DAMAGE = "3d6";

const RINGS: Cause = {
  id: "other",
  label: say("PRIMROSE.Engines.Rings.Cause"),
  physical: true,
  harmsOnlyLiving: false,
};

/** A step's home is the character who acts, or the Table if nobody is named. */
function actorOf(play: Play): Doc | undefined {
  const doc = play.require(play.home.uuid);
  if (mortalOf(play, doc)?.isDead(doc)) throw new Refusal("PRIMROSE.Delver.Refused.Dead", { name: doc.name });
  return doc.type === TABLE ? undefined : doc;
}

export function whoActs(play: Play): Text {
  return actorOf(play)?.name ?? say("PRIMROSE.Engines.Someone");
}

function requireFire(play: Play, ...wanted: Engines["fire"][]): void {
  const { fire } = reachEngines(play);
  if (!wanted.includes(fire)) throw new Refusal(`PRIMROSE.Engines.Refused.Fire.${fire}`);
}

function tell(play: Play, title: Text, text: Text): Text {
  announce(play, title, ENGINES_ICON, say("PRIMROSE.Engines.Title"));
  play.note(text, play.home);
  return title;
}

async function batter(play: Play): Promise<void> {
  const doc = actorOf(play);
  if (!doc) throw new Refusal("PRIMROSE.Engines.Refused.Nobody");
  const { faces, total } = await rollFormula(play.dice, RING_DAMAGE);
  show(play, { type: "dice", label: say("PRIMROSE.Engines.Rings.Title"), faces, total, modifiers: [] });
  sendIntent(play, doc, { type: "harm", amount: total, unit: "hitPoints", cause: RINGS, price: false });
}

export const fuelBrazier = defineProcedure(v.object({ fuel: v.picklist(FUELS) }), {
  id: "seas.fuelBrazier",
  openTable: true,
  start(play, { fuel }) {
    requireFire(play, "cold");
    setOnEngines(play, "fire", "fuelled");
    const text = say(`PRIMROSE.Engines.Fuel.Told.${fuel}`, { name: whoActs(play) });
    return tell(play, say("PRIMROSE.Engines.Fuel.Title"), text);
  },
  describe: describeAnnouncement,
});

/** Whoever lights it by hand is among the rings when they start. */
export const lightBrazier = defineProcedure(v.object({ by: v.picklist(["arrow", "hand"]) }), {
  id: "seas.lightBrazier",
  openTable: true,
  async start(play, { by }) {
    requireFire(play, "fuelled");
    setOnEngines(play, "fire", "burning");
    const text = say(`PRIMROSE.Engines.Light.Told.${by}`, { name: whoActs(play) });
    const title = tell(play, say("PRIMROSE.Engines.Light.Title"), text);
    if (by === "hand") await batter(play);
    return title;
  },
  describe: describeAnnouncement,
});

export const braveRings = defineProcedure(v.object({}), {
  id: "seas.braveRings",
  openTable: true,
  async start(play) {
    requireFire(play, "burning");
    const text = say("PRIMROSE.Engines.Rings.Told", { name: whoActs(play) });
    const title = tell(play, say("PRIMROSE.Engines.Rings.Title"), text);
    await batter(play);
    return title;
  },
  describe: describeAnnouncement,
});

export const douseBrazier = defineProcedure(v.object({}), {
  id: "seas.douseBrazier",
  gmOnly: true,
  start(play) {
    requireFire(play, "fuelled", "burning");
    setOnEngines(play, "fire", "cold");
    return tell(play, say("PRIMROSE.Engines.Douse.Title"), say("PRIMROSE.Engines.Douse.Told"));
  },
  describe: describeAnnouncement,
});
