import * as v from "valibot";
import { announce, describeAnnouncement, memosIn, remember, show } from "../../common/announcement.ts";
import type { Choice } from "../../common/choice.ts";
import { UNITS } from "../../common/clock.ts";
import { viewOf } from "../../common/hazards.ts";
import { wholeNumber } from "../../common/input.ts";
import type { Play, Story } from "../../common/play.ts";
import { defineProcedure } from "../../common/rulebook.ts";
import { Refusal, say } from "../../common/text.ts";
import type { Doc, World } from "../../common/world.ts";
import { homeVessel } from "../crew.ts";
import { settleDues } from "../dues.ts";
import { record } from "../log.ts";
import { shipIn, type Ship } from "../ship.ts";
import { askToDestroy } from "./foundering.ts";
import { beginStage, helmAt, MAELSTROM_ICON, setStruggle, standingOf, type Helm } from "./maelstrom.ts";
import { afterFace, DOOM_PULL, fateOf, HELM_DIE, holdsCourse, MAX_HELM_DICE } from "./odds.ts";
import { dredge } from "./salvage.ts";

/** A step at the helm has the helm's character as its home, which proves that it is hers. With no helm, it has the vessel. */
function takeHelm(play: Play, wanted: "brink" | "caught"): { doc: Doc; ship: Ship; helm: Helm } {
  const { doc, ship } = homeVessel(play);
  const helm = helmAt(viewOf(play), doc);
  if (standingOf(ship) !== wanted) throw new Refusal(`PRIMROSE.Maelstrom.Refused.${wanted}`, { name: doc.name });
  if (helm.who && helm.who.uuid !== play.home.uuid) {
    throw new Refusal("PRIMROSE.Maelstrom.Refused.NotHelm", { helm: helm.name, name: doc.name });
  }
  return { doc, ship, helm };
}

async function rollCheck(
  play: Play,
  { vessel }: Ship,
  helm: Helm,
  count: number,
): Promise<{ faces: number[]; kept: number }> {
  const sides = HELM_DIE[vessel];
  const faces = await play.dice.roll({ count, sides });
  const kept = Math.max(...faces);
  const values = { strength: helm.strength, count };
  const label = say(count > 1 ? "PRIMROSE.Maelstrom.Dice.Worst" : "PRIMROSE.Maelstrom.Dice.One", values);
  show(play, { type: "dice", label, faces, sides, total: kept, modifiers: helm.modifiers, isRollUnder: true });
  const { name, rule, score } = helm;
  if (rule) play.note(say("PRIMROSE.Crossover.Strength.Note", { name, rule, score }));
  return { faces, kept };
}

/** It adds to neither total, dredges nothing and takes no time. */
export const entryCheck = defineProcedure(v.object({}), {
  id: "seas.entryCheck",

  async start(play) {
    const { doc, ship, helm } = takeHelm(play, "brink");
    const title = announce(play, say("PRIMROSE.Maelstrom.Entry"), MAELSTROM_ICON, doc.name);
    const { kept } = await rollCheck(play, ship, helm, 1);
    const stage = holdsCourse(kept, helm.strength) ? "free" : "caught";
    beginStage(play, doc, stage);
    const label = say(`PRIMROSE.Maelstrom.Standing.${stage}`);
    show(play, { type: "outcome", tone: stage === "free" ? "good" : "bad", label, text: "" });
    record(play, doc, say(`PRIMROSE.Maelstrom.Entered.${stage}`, { name: doc.name, helm: helm.name }));
    return title;
  },

  describe: describeAnnouncement,
});

/** Vessels that are caught together share their hours: whichever rolls first moves the clock for all. */
async function passHour(play: Play, doc: Doc, { maelstrom }: Ship): Promise<void> {
  const from = play.draft.time;
  const isSpent = play.draft
    .actors()
    .map(shipIn)
    .some((other) => other?.maelstrom.hours && other.maelstrom.until === from);
  const until = isSpent && maelstrom.until + UNITS.hours <= from ? from : from + UNITS.hours;
  play.draft.apply({ op: "setClock", from, to: until });
  setStruggle(play, doc, { until, hours: maelstrom.hours + 1 });
  await settleDues(play, doc);
}

const DOOMED = "doomed";

function lastWord(story: Story, world: World): Choice[] {
  return memosIn(story, DOOMED).flatMap((uuid) => {
    const doc = typeof uuid === "string" ? world.read(uuid) : undefined;
    const ship = shipIn(doc);
    return doc && ship && standingOf(ship) === "doomed" ? [askToDestroy(doc)] : [];
  });
}

/** `hours` is how many she saw gone, so that she never rolls against odds that she was not shown. */
const hour = v.object({ dice: v.optional(wholeNumber(1, MAX_HELM_DICE), 1), hours: v.optional(v.number()) });

export const steer = defineProcedure(hour, {
  id: "seas.steer",

  async start(play, { dice, hours }) {
    const { doc, ship, helm } = takeHelm(play, "caught");
    const { name, uuid } = doc;
    if (dice > 1 && ship.vessel !== "ship") throw new Refusal("PRIMROSE.Maelstrom.Refused.OneDie", { name });
    if ((hours ?? ship.maelstrom.hours) !== ship.maelstrom.hours)
      throw new Refusal("PRIMROSE.Maelstrom.Refused.Rolled");
    const title = say("PRIMROSE.Maelstrom.Hour", { hour: ship.maelstrom.hours + 1 });
    announce(play, title, MAELSTROM_ICON, name);

    const { faces, kept } = await rollCheck(play, ship, helm, dice);
    const [side, totals] = [
      holdsCourse(kept, helm.strength) ? "escape" : "pull",
      afterFace(ship.maelstrom, kept, helm.strength),
    ];
    play.draft.add({ uuid, path: `maelstrom.${side}`, by: kept });
    const fate = fateOf(totals);
    const result = fate === "caught" ? side : fate;
    const values = { ...totals, name, kept, helm: helm.name, doom: DOOM_PULL };
    const tone = fate === "free" ? "good" : side === "escape" ? "mixed" : "bad";
    const label = say(`PRIMROSE.Maelstrom.Result.${result}`, values);
    show(play, { type: "outcome", tone, label, text: say("PRIMROSE.Maelstrom.Totals", values) });
    record(play, doc, say(`PRIMROSE.Maelstrom.Note.${result}`, values));
    if (fate === "destroyed") remember(play, DOOMED, uuid);

    await dredge(play, doc, faces);
    await passHour(play, doc, ship);
    return title;
  },

  choices: lastWord,
  describe: describeAnnouncement,
});
