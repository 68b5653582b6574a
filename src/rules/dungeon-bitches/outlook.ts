import { UNITS } from "../common/clock.ts";
import { belongingsTold, ifAny, ifNamed } from "../common/gains.ts";
import { BELONGING } from "../common/hand-over.ts";
import { present, type Outlook } from "../common/outlook.ts";
import { say } from "../common/text.ts";
import { BITCH, characterOf, isBroken, NPC, thresholdsOf, TRACK_LENGTH, trackOf } from "./character.ts";
import { classOf } from "./class.ts";
import { lastingOf } from "./lasting.ts";
import { MOVE } from "./move.ts";
import { auraPrice } from "./powers/blaze.ts";
import { lastingName } from "./powers/use.ts";
import { SPELL } from "./spell.ts";

/** What her moves leave on her that the GM has to remember from moment to moment. */
const IN_EFFECT = ["aura", "withdrawn", "quarry"] as const;

export const outlook: Outlook = {
  game: "dungeon-bitches",
  cast: { [BITCH]: "character", [NPC]: "extra" },

  glance(_view, doc) {
    const character = characterOf(doc);
    if (!character) return undefined;
    const { hurt, injuries } = character;
    const { marked, waiting } = trackOf(character);
    return {
      calling: classOf(doc)?.name ?? say("TYPES.Actor.bitch"),
      gauges: [
        { label: say("PRIMROSE.Field.hurt"), ...hurt, max: thresholdsOf(doc).broken, shape: "track", tone: "bad" },
        { label: say("PRIMROSE.Field.experience"), value: marked, max: TRACK_LENGTH, shape: "track" },
      ],
      readings: [],
      tags: present([
        waiting > 0 && { text: say("PRIMROSE.Glance.Advance"), tone: "good" },
        ...injuries.map(({ text }) => ({ text, tone: "mixed" as const })),
        ...IN_EFFECT.flatMap((kind) => lastingOf(doc, kind)).map((entry) => ({ text: lastingName(entry) })),
      ]),
    };
  },

  timers: ({ world }, doc) =>
    lastingOf(doc, "aura").map((aura) => {
      const price = auraPrice(aura, world.time);
      const at = aura.since + price * UNITS.days;
      const what = say("PRIMROSE.Glance.Blaze", { price: price + 1 });
      return { id: aura.id, what, from: at - UNITS.days, at, event: "begins" };
    }),

  retell: (_view, doc, gains) => [
    ifAny("PRIMROSE.Recap.Hurt", gains.gained("hurt.value")),
    ifAny("PRIMROSE.Recap.Healed", gains.lost("hurt.value")),
    ifNamed(
      "PRIMROSE.Recap.Injured",
      gains.entries("injuries").flatMap(({ text }) => (typeof text === "string" ? [text] : [])),
    ),
    ifAny("PRIMROSE.Recap.Experience", gains.net("experience")),
    ifAny("PRIMROSE.Recap.Advances", gains.entries("advances").length),
    ifNamed("PRIMROSE.Recap.Learnt", gains.items([MOVE, SPELL]).got),
    ifNamed("PRIMROSE.Recap.Bonds", gains.raisedOn("bonds")),
    ...belongingsTold(gains, [BELONGING]),
    gains.gained("hurt.value") > 0 && isBroken(doc) && say("PRIMROSE.Recap.Broke"),
  ],
};
