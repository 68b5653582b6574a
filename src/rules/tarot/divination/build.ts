import * as v from "valibot";
import { announce, describeAnnouncement } from "../../common/announcement.ts";
import { line } from "../../common/input.ts";
import type { Held } from "../../common/items.ts";
import { actorToFill, admit, copyOf, newcomerSchema } from "../../common/newcomer.ts";
import { defineProcedure } from "../../common/rulebook.ts";
import { capitalised, listOf, Refusal, say, type Text } from "../../common/text.ts";
import { ADVENTURER, adventurerOf } from "../adventurer.ts";
import { suitName, SUITS } from "../cards.ts";
import { GEAR, TALENT, XP_TO_MASTER, type Gear } from "../items.ts";
import { PLAYERS_CHOICE, readSpread, SPREAD_SIZE, type Reading } from "./chart.ts";
import { onOffer } from "../weapons/eras.ts";
import { dealKit } from "./kit.ts";
import { DIVINATION_ICON, spreads, spreadSoFar } from "./spread.ts";
import { startingTalents } from "./talents.ts";

const buildInput = v.object({
  takesKit: v.boolean(),
  /** Read only where the chart leaves it to her. */
  kin: v.optional(line, ""),
  /** The line under her name: for a human, her house and its words. */
  epithet: v.optional(line, ""),
  talent: v.optional(line, ""),
  kinTalent: v.optional(line, ""),
  newcomer: v.optional(newcomerSchema),
});

/** Nothing while she has still to choose. */
export function settledKin({ kin, kins }: Reading, chosen: string): string | undefined {
  return kin === PLAYERS_CHOICE ? kins.find((each) => each === chosen) : kin;
}

export function gearInWords(items: Held<Gear>[]): Text {
  return listOf(
    items.map(({ name, system: { quantity } }) =>
      quantity === 1 ? name : say("PRIMROSE.Divination.Several", { name, quantity }),
    ),
  );
}

export function attributesInWords({ attributes }: Reading): Text {
  return listOf(
    SUITS.map((suit) => say("PRIMROSE.Divination.Score", { suit: suitName(suit), score: attributes[suit] })),
  );
}

/** All that the cards decide comes from the spread on record. She sends only what she chose. */
export const buildAdventurer = defineProcedure(buildInput, {
  id: "tarot.buildAdventurer",
  openTable: true,

  async start(play, input) {
    const kept = spreadSoFar(play);
    if (!kept) throw new Refusal("PRIMROSE.Divination.Refused.NotLaid");
    const { cards } = kept.results;
    const reading = readSpread(cards);
    const { kith, path, attributes } = reading;
    const kin = capitalised(settledKin(reading, input.kin) ?? "");
    if (!kin) throw new Refusal("PRIMROSE.Divination.Refused.NoKin", { kins: listOf(reading.kins) });

    const [before, catalogue] = [actorToFill(play), await play.campaign.catalogue([GEAR, TALENT])];
    const gear = input.takesKit
      ? dealKit(cards.slice(SPREAD_SIZE), path, onOffer(play.campaign, catalogue), before).items
      : [];
    const talents = startingTalents(play, catalogue, path, input, before?.items ?? []);
    const motifs = [...kept.results.motifs, ...(adventurerOf(before)?.motifs.filter(Boolean) ?? [])];
    spreads.spend(play, kept);
    const doc = admit(play, input.newcomer, {
      type: ADVENTURER,
      img: undefined,
      fields: {
        ...{ kith, kin, motifs },
        ...(input.epithet && { epithet: input.epithet }),
        ...Object.fromEntries(SUITS.map((suit) => [`attributes.${suit}`, attributes[suit]])),
      },
      items: [...talents, ...gear].map((item) => copyOf(play, item)),
    });

    const values = { name: doc.name, kith, kin, path: suitName(path), attributes: attributesInWords(reading) };
    const mastered = talents.filter(({ system }) => system.training === XP_TO_MASTER).map(({ name }) => name);
    play.note(say("PRIMROSE.Divination.Note.Built", values), doc);
    play.note(say("PRIMROSE.Divination.Note.Motifs", { motifs: listOf(kept.results.motifs) }), doc);
    if (mastered.length) play.note(say("PRIMROSE.Divination.Note.Mastered", { talents: listOf(mastered) }), doc);
    if (gear.length) play.note(say("PRIMROSE.Divination.Note.Kit", { gear: gearInWords(gear) }), doc);
    return announce(play, say("PRIMROSE.Divination.Card.Built"), DIVINATION_ICON, doc.name);
  },

  describe: describeAnnouncement,
});
