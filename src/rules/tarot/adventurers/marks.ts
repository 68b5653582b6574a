import * as v from "valibot";
import { GMS_ONLY } from "../../common/audience.ts";
import { UNITS } from "../../common/clock.ts";
import { afflictionName } from "../../common/hazards.ts";
import { line, wholeNumber } from "../../common/input.ts";
import type { Play } from "../../common/play.ts";
import { defineProcedure } from "../../common/rulebook.ts";
import { Refusal, say, type Text } from "../../common/text.ts";
import type { Doc } from "../../common/world.ts";
import {
  adventurerOf,
  conditionName,
  CONDITIONS,
  denizenOf,
  isDown,
  MAX_RESOLVE,
  personOf,
  requireAdventurer,
  requirePerson,
  setCondition,
  shiftPoints,
  type Condition,
} from "../adventurer.ts";
import { SUITS } from "../cards.ts";
import { effectName, EFFECTS, endEffect, giveEffect } from "../effects.ts";

/** What its owner marks on a sheet by hand. */

export const MAX_SWAY_HOURS = 9_999;

/** Returns the title of a step that has changed something. */
export function unlessIdle(play: Play, title: Text): Text {
  if (!play.draft.changes.length) throw new Refusal("PRIMROSE.Adventurer.Refused.Already", { name: play.home.name });
  return title;
}

/** Nothing for someone who has no such condition. Of them all, a denizen knows only Death's Door. */
export function hasCondition(doc: Doc, condition: Condition): boolean | undefined {
  return denizenOf(doc) && condition === "deathsDoor" ? isDown(doc) : adventurerOf(doc)?.conditions[condition];
}

export const markCondition = defineProcedure(v.object({ condition: v.picklist(CONDITIONS), active: v.boolean() }), {
  id: "tarot.markCondition",

  start(play, { condition, active }) {
    const doc = requirePerson(play, play.home.uuid);
    const [health, name] = [denizenOf(doc)?.health.value, conditionName(condition)];
    if (health === undefined) setCondition(play, doc, condition, active);
    else if (hasCondition(doc, condition) === !active) {
      play.draft.add({ uuid: doc.uuid, path: "health.value", by: active ? -health : 1 });
      play.note(
        say("PRIMROSE.Note.Edited", { what: say("PRIMROSE.Field.health"), from: health, to: active ? 0 : 1 }),
        doc,
        GMS_ONLY,
      );
    }
    return unlessIdle(play, name);
  },
});

export const markEffect = defineProcedure(v.object({ effect: v.picklist(EFFECTS), active: v.boolean() }), {
  id: "tarot.markEffect",

  start(play, { effect, active }) {
    (active ? giveEffect : endEffect)(play, requirePerson(play, play.home.uuid), effect);
    return unlessIdle(play, effectName(effect));
  },
});

export const markPoints = defineProcedure(
  v.object({ what: v.picklist(["resolve", "lore"]), by: wholeNumber(-MAX_RESOLVE, MAX_RESOLVE) }),
  {
    id: "tarot.markPoints",

    start(play, { what, by }) {
      shiftPoints(play, requireAdventurer(play, play.home.uuid).doc, what, by);
      return unlessIdle(play, say(`PRIMROSE.Field.${what}`));
    },
  },
);

const swayInput = v.object({
  value: v.picklist([-1, 1]),
  source: line,
  suits: v.optional(v.pipe(v.array(v.picklist(SUITS)), v.maxLength(SUITS.length)), []),
  hours: v.optional(wholeNumber(0, MAX_SWAY_HOURS), 0),
});

export const addSway = defineProcedure(swayInput, {
  id: "tarot.addSway",

  start(play, { hours, ...terms }) {
    const doc = requirePerson(play, play.home.uuid);
    const entry = {
      ...terms,
      id: play.newId(),
      key: "",
      start: Math.floor(play.draft.time),
      length: hours * UNITS.hours,
    };
    play.draft.apply({ op: "addEntry", uuid: doc.uuid, path: "modifiers", entry });
    play.note(
      say(terms.value > 0 ? "PRIMROSE.Sway.Note.Favor" : "PRIMROSE.Sway.Note.Disfavor", {
        name: doc.name,
        source: afflictionName(entry),
      }),
      doc,
    );
    return say("PRIMROSE.Sway.Title");
  },
});

export const dropSway = defineProcedure(v.object({ id: line }), {
  id: "tarot.dropSway",

  start(play, { id }) {
    const doc = requirePerson(play, play.home.uuid);
    const entry = personOf(doc)?.modifiers.find((sway) => sway.id === id);
    if (!entry) throw new Refusal("PRIMROSE.Refused.NoSuchItem", { name: doc.name });
    play.draft.apply({ op: "removeEntry", uuid: doc.uuid, path: "modifiers", entry });
    play.note(say("PRIMROSE.Timed.Note.Dropped", { name: doc.name, source: afflictionName(entry) }), doc);
    return say("PRIMROSE.Sway.Title");
  },
});
