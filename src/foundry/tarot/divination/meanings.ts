import { say, type Text } from "../../../rules/common/text.ts";
import { suitName } from "../../../rules/tarot/cards.ts";
import { HUMAN, PLAYERS_CHOICE, SPREAD_SIZE, suitIn, type Reading } from "../../../rules/tarot/divination/chart.ts";
import { KIT_ROW, type Kit } from "../../../rules/tarot/divination/kit.ts";
import type { Spread } from "../../../rules/tarot/divination/spread.ts";
import { folkName } from "../folk-names.ts";
import type { Meaning } from "./places.ts";

/** What each card says for itself. With no spread, a place has only its label. */

export interface Laid extends Spread {
  reading: Reading;
  /** Nothing while she has still to choose. */
  kin: string | undefined;
  kit: Kit;
}

function kinMeaning({ reading: { kith, kin: charted }, kin, cards }: Laid): Omit<Meaning, "label"> {
  const how = charted === PLAYERS_CHOICE ? "Choice" : kith === HUMAN ? "Region" : "Kin";
  return {
    result: kin ? folkName(kin) : say("PRIMROSE.Divination.YourChoice"),
    why: say(`PRIMROSE.Divination.Why.${how}`, { suit: suitName(suitIn(cards[1])), kith: folkName(kith) }),
  };
}

function claimMeaning({ reading }: Laid, index: number): Omit<Meaning, "label"> | undefined {
  const claim = reading.claims[index];
  if (!claim) return undefined;
  const { score, shown, suit, isRightwards } = claim;
  const walk = isRightwards ? "Right" : "Left";
  const how = index === 0 ? "Path" : shown === suit ? "Free" : walk;
  return {
    result: say("PRIMROSE.Divination.Score", { suit: suitName(suit), score }),
    why: say(`PRIMROSE.Divination.Why.${how}`, { shown: suitName(shown), suit: suitName(suit) }),
  };
}

/** The first five cards. */
export function natureMeanings(laid: Laid | undefined): Meaning[] {
  const label = (place: string): Text => say(`PRIMROSE.Divination.Place.${place}`);
  const kith = laid && folkName(laid.reading.kith);
  const why = laid && say("PRIMROSE.Divination.Why.Kith", { suit: suitName(suitIn(laid.cards[0])) });
  return [
    { label: label("kith"), result: kith, why },
    { label: label("kin"), ...(laid && kinMeaning(laid)) },
    ...["path", "second", "weakest"].map((place, index) => ({
      label: label(place),
      ...(laid && claimMeaning(laid, index)),
    })),
  ];
}

export function motifMeaning(laid: Laid | undefined, index: number): Meaning {
  return {
    label: say(`PRIMROSE.Divination.Place.motif${String(index + 1)}`),
    result: laid?.motifs[index],
    why: laid && say("PRIMROSE.Divination.Why.Motif"),
  };
}

export function kitMeanings(laid: Laid | undefined): (Meaning & { place: number })[] {
  return KIT_ROW.map(({ role }, index) => {
    const dealt = laid?.kit.dealt[index];
    return {
      place: SPREAD_SIZE + index,
      label: say(`PRIMROSE.Divination.Place.${role}`),
      result: dealt && (dealt.item?.name ?? say("PRIMROSE.Divination.NoRoom")),
      why: dealt?.passed && say("PRIMROSE.Divination.Why.Passed", { item: dealt.passed }),
    };
  });
}
